/** The status of the sessions on the page. It is fetched when something happens, and never on a timer. */
import type { Status } from '../contract.ts'
import type { Text } from '../messages/index.ts'
import { Notifier } from './notifier.ts'
import { ask } from './channel.ts'

/** A fetch waits this long for further requests, since many cards appear at once when a session is opened. */
const SETTLE_MS = 150

interface Known {
  /** The last status that was fetched. Cards go on using it while the server is down. */
  status?: Status
  failure?: Text
}

const NOTHING: Known = {}
const known = new Map<string, Known>()
const timers = new Map<string, number>()
const notifier = new Notifier()

export function refreshStatus(sessionId: string): void {
  clearTimeout(timers.get(sessionId))
  const timer = setTimeout(async () => {
    const latest = await ask('status', { sessionId })
    // A slow answer must not replace a later one.
    if (timers.get(sessionId) !== timer) return
    known.set(
      sessionId,
      'answer' in latest ? { status: latest.answer } : { ...known.get(sessionId), ...latest },
    )
    notifier.announce()
  }, SETTLE_MS)
  timers.set(sessionId, timer)
}

export const useStatus = (sessionId: string): Known => notifier.use(() => known.get(sessionId) ?? NOTHING)

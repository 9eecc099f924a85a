/** The status of the sessions on the page. It is fetched when something happens, and never on a timer. */
import { CHANNEL, ENDPOINT, type Status, type StatusRequest } from '../contract.ts'
import { Changes } from './changes.ts'
import type { Connection } from './host.ts'

/** Many cards appear at once when a session is opened. */
const SETTLE_MS = 150

interface Known {
  status?: Status
  failure?: string
}

const NOTHING: Known = {}
const known = new Map<string, Known>()
const timers = new Map<string, number>()
const changes = new Changes()
let server: Connection | undefined

export const connect = (connection: Connection): void => void (server = connection)

async function fetchStatus(request: StatusRequest): Promise<Known> {
  try {
    const result = await server?.rpc.call(CHANNEL, ENDPOINT, request)
    return result?.ok ? { status: result.value as Status } : { failure: result?.error.message }
  } catch (error) {
    return { failure: String(error) }
  }
}

export function refreshStatus(sessionId: string): void {
  clearTimeout(timers.get(sessionId))
  const timer = setTimeout(async () => {
    const latest = await fetchStatus({ sessionId })
    // A slow answer must not replace a later one.
    if (timers.get(sessionId) !== timer) return
    known.set(sessionId, latest)
    changes.announce()
  }, SETTLE_MS)
  timers.set(sessionId, timer)
}

export const useStatus = (sessionId: string): Known => changes.use(() => known.get(sessionId) ?? NOTHING)

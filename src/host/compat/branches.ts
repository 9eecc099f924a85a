// A message that waits for the next request is stored after its turn's end. The first host's branches take
// such messages along. Later hosts cut a branch at the turn's end, and leave them behind.
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { UserMessage } from '@deepseek-ai/dsh-llm'
import type { SessionEvent } from '@deepseek-ai/dsh-session'
import { readStored } from '../session/stored.ts'

/** The messages between the end of a branch's last inherited turn and its parent's next, if `turn` is its first. */
export async function leftInParent({ ctx, session }: Agent, turn: number): Promise<UserMessage[]> {
  const { parentSession, origin } = session.header
  const { inheritedEventCount: cut } = session as { inheritedEventCount?: number }
  if (!cut || !parentSession || origin === 'subagent') return []
  // The user may have deleted the parent.
  const parent = await readStored(ctx, parentSession).catch(() => undefined)
  const events = (parent?.events ?? []) as SessionEvent[]
  const last = events.slice(0, cut).findLast(({ type }) => type === 'turn/start' || type === 'turn/end')
  if (last?.type !== 'turn/end' || last.data.turn !== turn - 1) return []
  const later = events.slice(cut)
  const end = later.findIndex(({ type }) => type === 'turn/start')
  return later
    .slice(0, end < 0 ? undefined : end)
    .flatMap((event) => (event.type === 'user/message' ? [event.data] : []))
}

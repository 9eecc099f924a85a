import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { SessionEvent, SessionEventType } from '@deepseek-ai/dsh-session/types'
import { valueAt } from '../../core/groups.ts'

export type LogListener<Type extends SessionEventType = SessionEventType> = (
  agent: Agent,
  event: SessionEvent<Type>,
) => void

/**
 * Hands out the events that the host adds to an agent's session log, by type. Each piece of a reply is such an event,
 * and the host spends time on every listener for each, so all features share one listener.
 */
export class LogEvents {
  private readonly listeners = new Map<string, Set<LogListener>>()

  constructor(ctx: Context) {
    ctx.on('session/event', (session, event) => {
      const listeners = this.listeners.get(event.type)
      const agent = listeners && ctx.get('agents')?.get(session.id)
      if (agent) for (const listener of listeners) listener(agent, event)
    })
  }

  /** Gives a function that removes the listener. */
  add(type: string, listener: LogListener): () => void {
    const listeners = valueAt(this.listeners, type, () => new Set<LogListener>()).add(listener)
    return () => void listeners.delete(listener)
  }
}

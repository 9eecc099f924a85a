import { setImmediate as nextTick } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { StreamChunk } from '@deepseek-ai/dsh-llm'
import { appendMessage, type Letter, notice } from '../session/messages.ts'
import { cutOff } from './cut-off.ts'
import { recordRetry } from './retry.ts'
import type { Shared } from '../shared.ts'

const CODE = 'RULE_INTERRUPT'

export interface Interrupt extends Letter {
  /** Called when the retry is certain. */
  onRetry?(): void
}

/** Watches one reply. */
export interface Observer {
  /** Sees each chunk before the host does. It returns a promise only when it has to wait. */
  take(chunk: StreamChunk): Promise<Interrupt | undefined> | undefined
  /** The user stopped the reply, and the host keeps its prose so far. */
  onCancel?(): unknown
}

/** Lets an observer cut off the agent loop's replies. The host then retries the step with the observer's message. */
export function interruptReplies(
  ctx: Context,
  shared: Shared,
  observe: (agent: Agent) => Observer | undefined,
): void {
  const pending = new WeakMap<Agent, Interrupt>()

  const passThrough = (error: unknown) => shared.fault('check a reply, so it passes unchecked', error)

  // A reply that is under way outlasts a restart, and nobody would be left to retry it.
  let isLive = true
  ctx.effect(() => () => void (isLive = false))

  function watch(agent: Agent, stream: AsyncIterable<StreamChunk>, first: Observer, signal: AbortSignal) {
    let observer: Observer | undefined = first
    const giveUp = (error: unknown) => (observer = passThrough(error))

    function ending(interrupt: Interrupt | undefined): StreamChunk | undefined {
      if (!interrupt || !isLive) return undefined
      pending.set(agent, interrupt)
      return {
        type: 'finish',
        reason: { kind: 'error', failure: { code: CODE, message: 'Stopped by a rule' } },
      }
    }

    return cutOff(stream, {
      look(chunk) {
        if (!isLive) observer = undefined
        try {
          return observer?.take(chunk)?.then(ending, giveUp)
        } catch (error) {
          return giveUp(error)
        }
      },
      onEnd: async () => signal.aborted && shared.contained('keep a reminder', () => observer?.onCancel?.()),
    })
  }

  ctx.on('llm/stream', ({ sessionId, purpose, signal }, next) => {
    const agent = sessionId && !purpose ? ctx.get('agents')?.get(sessionId) : undefined
    if (!agent || !signal || signal !== shared.sessions.of(agent).signal) return next()
    pending.delete(agent)
    let observer: Observer | undefined
    try {
      observer = observe(agent)
    } catch (error) {
      passThrough(error)
    }
    return observer ? watch(agent, next(), observer, signal) : next()
  })

  ctx.on(
    'agent/request-error',
    async ({ agent, signal, ...attempt }, next) => {
      const interrupt = pending.get(agent)
      pending.delete(agent)
      if (!interrupt || attempt.failure.code !== CODE) return next()
      if (signal.aborted) return undefined
      await shared.contained('record an interrupt', async () => {
        recordRetry(agent, attempt, interrupt.summary)
        interrupt.onRetry?.()
        appendMessage(agent, notice(agent, interrupt.text, interrupt.summary))
        // A retry has no pre-step, so what a hook injects at once goes in here.
        await nextTick()
        shared.sessions.of(agent).outbox.flush()
      })
      return { kind: 'retry' }
    },
    { prepend: true },
  )
}

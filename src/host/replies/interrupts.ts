import { setImmediate as nextTick } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { StreamChunk } from '@deepseek-ai/dsh-llm'
import type { Notice } from '../../core/render/notices.ts'
import type { ReplyWatch } from '../../core/session/reply.ts'
import type { Ruling } from '../../core/session/world.ts'
import { appendMessage, notice } from '../session/messages.ts'
import { announce, tell } from '../session/tell.ts'
import { Blocks } from './blocks.ts'
import { cutOff } from './cut-off.ts'
import { recordRetry } from './retry.ts'
import type { Shared } from '../shared.ts'

const CODE = 'RULE_INTERRUPT'

/** Lets a session cut off the agent loop's replies. The host then retries the step with the session's message. */
export function interruptReplies(
  ctx: Context,
  shared: Shared,
  observe: (agent: Agent) => ReplyWatch | undefined,
): void {
  const pending = new WeakMap<Agent, Notice>()

  const passThrough = (error: unknown) => shared.fault('check a reply, so it passes unchecked', error)

  // A reply that is under way outlasts a restart, and nobody would be left to retry it.
  let isLive = true
  ctx.effect(() => () => void (isLive = false))

  function watch(agent: Agent, stream: AsyncIterable<StreamChunk>, first: ReplyWatch, signal: AbortSignal) {
    const blocks = new Blocks()
    let observer: ReplyWatch | undefined = first
    const giveUp = (error: unknown) => (observer = passThrough(error))

    function obey(ruling: Ruling | undefined): StreamChunk | undefined {
      if (ruling) tell(shared, agent, ruling.notices)
      if (!ruling?.cause || !isLive) return undefined
      pending.set(agent, ruling.cause)
      return {
        type: 'finish',
        reason: { kind: 'error', failure: { code: CODE, message: 'Stopped by a rule' } },
      }
    }

    function take(chunk: StreamChunk): Promise<Ruling | undefined> | undefined {
      if (chunk.type === 'finish')
        return /^(?:error|aborted)$/.test(chunk.reason.kind) ? undefined : observer?.end?.()
      const piece = blocks.read(chunk)
      return piece && observer?.take(piece)
    }

    return cutOff(stream, {
      look(chunk) {
        try {
          return isLive ? take(chunk)?.then(obey).catch(giveUp) : undefined
        } catch (error) {
          return giveUp(error)
        }
      },
      onEnd: async () =>
        signal.aborted && shared.contained('keep a reminder', () => observer?.cancel?.().then(obey)),
    })
  }

  ctx.on('llm/stream', ({ sessionId, purpose, signal }, next) => {
    const agent = sessionId && !purpose ? ctx.get('agents')?.get(sessionId) : undefined
    if (!agent || !signal || signal !== shared.sessions.of(agent).signal) return next()
    pending.delete(agent)
    let observer: ReplyWatch | undefined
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
      const cause = pending.get(agent)
      pending.delete(agent)
      if (!cause || attempt.failure.code !== CODE) return next()
      if (signal.aborted) return undefined
      await shared.contained('record an interrupt', async () => {
        const { text = '', summary } = announce(shared, agent, cause)
        recordRetry(agent, attempt, summary)
        appendMessage(agent, notice(agent, text, summary))
        // A retry has no pre-step, so what a hook injects at once goes in here.
        await nextTick()
        shared.sessions.of(agent).outbox.flush()
      })
      return { kind: 'retry' }
    },
    { prepend: true },
  )
}

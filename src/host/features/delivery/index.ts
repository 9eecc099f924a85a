import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { UserMessage } from '@deepseek-ai/dsh-llm'
import { asReplacement, sameRules, WITHDRAWAL } from '../../../core/render/block.ts'
import { summarizeBlock } from '../../../core/render/summary.ts'
import { byteLength } from '../../../core/text.ts'
import { isBlock } from '../../../read-block.ts'
import { leftInParent } from '../../compat/branches.ts'
import { appendMessage, isOurs, notice, textOfMessage } from '../../session/messages.ts'
import { offerPromptSection } from './prompt-section.ts'
import { reportHiddenFailures } from '../../replies/retry.ts'
import { offerRuleTool } from './rule-tool.ts'
import type { Shared } from '../../shared.ts'

/** Keeps exactly one current rules block in front of the model, and sends what the other features have queued. */
export function delivery(ctx: Context, shared: Shared): void {
  const { config, sessions } = shared
  offerRuleTool(ctx, shared)
  reportHiddenFailures(shared)
  const isInPrompt = config.mode === 'system-prompt' ? offerPromptSection(ctx, shared) : undefined

  /** Decided from the conversation alone, which is what makes resume, fork and compaction work. */
  async function missingBlock(agent: Agent): Promise<UserMessage | undefined> {
    const { rules } = sessions.of(agent)
    // If the files could not be looked at, an earlier block is better than none.
    if (!rules || (rules.snapshot.failed && rules.block.text === undefined)) return undefined
    const current = rules.block.text
    const held = agent.session.deriveMessages().filter(isOurs).map(textOfMessage).findLast(isBlock)
    if (held !== undefined && sameRules(held, current ?? WITHDRAWAL)) return undefined
    if (current !== undefined && held !== undefined) {
      return notice(agent, asReplacement(current), `Rules changed: ${summarizeBlock(rules)}`)
    }
    if (current !== undefined) {
      return (await isInPrompt?.(agent)) ? undefined : notice(agent, current, summarizeBlock(rules))
    }
    if (held === undefined || byteLength(WITHDRAWAL) > config.maxBytes) return undefined
    return notice(agent, WITHDRAWAL, `Rules withdrawn: ${summarizeBlock(rules)}`)
  }

  ctx.on('agent/pre-step', async ({ agent, messages, turn, step }, next) => {
    await shared.contained('bring reminders into a branch', () =>
      sessions.of(agent).outbox.inherit(() => leftInParent(agent, turn)),
    )
    // Compaction may run inside `next`, so look only afterwards.
    const decision = await next()
    if (decision.kind !== 'enter') return decision
    // A step whose input was taken away makes no request, unless we add to it.
    if (decision.messages.length === 0 && (step === 1 || messages.length > 0)) return decision
    const block = await shared.contained('send the rules', () => missingBlock(agent))
    const added = [...(block ? [block] : []), ...sessions.of(agent).outbox.waiting]
    return added.length > 0 ? { ...decision, messages: [...decision.messages, ...added] } : decision
  })

  shared.onLogged('user/message', (agent, { data }) => sessions.of(agent).outbox.markDelivered(data.id))

  // However the turn ended. Not sooner, since the web app can branch only from a turn's last message.
  ctx.on('agent/status', ({ agent, status }) => {
    if (status === 'idle') void shared.contained('keep a reminder', () => sessions.of(agent).outbox.flush())
  })

  // After a context overflow the host compacts and retries with no pre-step.
  ctx.on(
    'agent/request-error',
    async ({ agent, signal }, next) => {
      const action = await next()
      if (action?.kind !== 'retry' || signal.aborted) return action
      await shared.contained('send the rules again', async () => {
        const block = await missingBlock(agent)
        if (block) appendMessage(agent, block)
      })
      return action
    },
    { prepend: true },
  )
}

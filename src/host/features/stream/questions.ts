/** Has a model answer the questions of rules, within the turn's cap, and keeps count of what that costs. */
import { setTimeout as sleep } from 'node:timers/promises'
import type { ReasoningEffortId, TokenUsage } from '@deepseek-ai/dsh-llm'
import { withDeadline } from '../../../core/deadline.ts'
import type { Event } from '../../../core/events/event.ts'
import type { Moment } from '../../../core/judge/decide.ts'
import type { Finding } from '../../../core/judge/finding.ts'
import { actionOf } from '../../../core/judge/policy.ts'
import { answer, isOpenQuestion, JUDGING_INSTRUCTIONS, type Model } from '../../../core/judge/questions.ts'
import { redact } from '../../../core/judge/redact.ts'
import { askOnce } from '../../replies/one-off.ts'
import { notice } from '../../session/messages.ts'
import type { SessionState } from '../../session/sessions.ts'
import type { Enforcer } from './enforcer.ts'

const TIME_LIMIT_MS = 20_000
const WAIT_AT_TURN_END_MS = 3000
const MAX_TOKENS = 512

async function askModel({ ctx, shared, state }: Enforcer, request: string): Promise<string> {
  const { agent, turn } = state
  const { provider, model, maxPerTurn } = shared.config.judge
  if (turn.questions >= maxPerTurn)
    throw new Error(`this turn has had its ${maxPerTurn} requests (judge.maxPerTurn)`)
  turn.questions++
  const { cost } = state.top.judging
  cost.requests++
  function count({ inputTokens, cacheReadTokens = 0, cacheWriteTokens = 0, outputTokens }: TokenUsage): void {
    cost.inputTokens += inputTokens + cacheReadTokens + cacheWriteTokens
    cost.outputTokens += outputTokens
  }
  const options = {
    provider,
    model,
    system: JUDGING_INSTRUCTIONS,
    reasoningEffort: 'off' as ReasoningEffortId,
    maxTokens: MAX_TOKENS,
  }
  const messages = [notice(agent, request, 'Judging an output')]
  return withDeadline(
    (signal) =>
      askOnce(
        ctx,
        agent,
        { ...options, messages, signal },
        (chunk) => chunk.type === 'usage' && count(chunk.usage),
      ),
    AbortSignal.any([shared.stopping, ...(state.signal ? [state.signal] : [])]),
    TIME_LIMIT_MS,
  )
}

export const modelOf = (enforcer: Enforcer): Model => ({
  ask: (request) => askModel(enforcer, request),
  known: enforcer.state.judging.answers,
})

/**
 * The findings, with each open question answered. If only reminders hang on the answers, those are left out
 * here and sent when they come. Nothing is asked about an output that is stopped anyway, or for a used-up rule.
 */
export async function withAnswers(
  enforcer: Enforcer,
  findings: Finding[],
  output: readonly Event[],
  moment: Moment,
): Promise<Finding[]> {
  const { book, shared, state } = enforcer
  const [open, settled] = [
    findings.filter(isOpenQuestion),
    findings.filter((finding) => !isOpenQuestion(finding)),
  ]
  if (open.length === 0) return findings
  const decideOn = async (some: Finding[]) => enforcer.decide(await redact(book, some, output), moment)
  const { interrupt, deny } = await decideOn(settled)
  if (interrupt.length + deny.length > 0) return settled

  const worthAsking: typeof open = []
  for (const finding of open) {
    const { rule, event, condition } = finding
    if (Object.values(await decideOn([{ rule, event, condition }])).flat().length > 0)
      worthAsking.push(finding)
  }
  if (worthAsking.length === 0) return settled
  const answering = answer(book, worthAsking, output, modelOf(enforcer))
  if (worthAsking.some(({ rule, event }) => actionOf(rule, event.source, shared.config.ttsr) !== 'remind'))
    return [...settled, ...(await answering)]

  const { signal } = state
  const reminding = shared.contained("send a model's verdict", async () => {
    const decision = await decideOn(await answering)
    if (!signal?.aborted) enforcer.reportUnjudged(decision.unjudged)
    enforcer.letPass(decision)
  })
  state.judging.underWay.add(reminding)
  void reminding.then(() => state.judging.underWay.delete(reminding))
  return settled
}

export async function awaitVerdicts({ judging }: SessionState): Promise<void> {
  if (judging.underWay.size === 0) return
  await Promise.race([Promise.all(judging.underWay), sleep(WAIT_AT_TURN_END_MS, undefined, { ref: false })])
}

/** Has a model answer the questions of rules, within the turn's cap, and counts what that costs. */
import { message, WordedError } from '../../messages/index.ts'
import { withDeadline } from '../deadline.ts'
import type { Event } from '../events/event.ts'
import type { Moment } from '../judge/decide.ts'
import type { Finding } from '../judge/finding.ts'
import { actionOf } from '../judge/policy.ts'
import { answer, isOpenQuestion, type Model } from '../judge/questions.ts'
import { redact } from '../judge/redact.ts'
import type { Context } from './context.ts'
import { decideOn, letPass, reportUnjudged } from './enforce.ts'

const TIME_LIMIT_MS = 20_000

export function modelOf({ world, rules, state, work }: Context): Model {
  const [{ maxPerTurn }, { cost }] = [rules.config.judge, work]
  function count(input: number, output: number): void {
    cost.inputTokens += input
    cost.outputTokens += output
  }
  async function ask(request: string): Promise<string> {
    const { askModel } = world
    if (!askModel) throw new WordedError(message('noModelToAsk'))
    if (state.turn.questions >= maxPerTurn) throw new WordedError(message('requestsUsedUp', maxPerTurn))
    state.turn.questions++
    cost.requests++
    const stops = AbortSignal.any([world.turnSignal?.() ?? [], world.stopSignal?.() ?? []].flat())
    return withDeadline((signal) => askModel(request, signal, count), stops, TIME_LIMIT_MS)
  }
  return { ask, known: work.answers }
}

/**
 * The findings, with each open question answered. If only reminders hang on the answers, the call does not wait
 * for them. Nothing is asked about an output that is stopped anyway, or for a rule that is used up.
 */
export async function withAnswers(
  context: Context,
  findings: Finding[],
  output: readonly Event[],
  moment: Moment,
): Promise<Finding[]> {
  const { book, world, defaults, lateAnswers } = context
  const open = findings.filter(isOpenQuestion)
  if (open.length === 0 || !world.askModel) return findings
  const settled = findings.filter((finding) => !isOpenQuestion(finding))
  const decisionOn = async (some: Finding[]) => decideOn(context, await redact(book, some, output), moment)
  const { interrupt, deny } = await decisionOn(settled)
  if (interrupt.length + deny.length > 0) return settled

  const worthAsking: typeof open = []
  for (const finding of open) {
    const { rule, event, condition } = finding
    if (Object.values(await decisionOn([{ rule, event, condition }])).flat().length > 0)
      worthAsking.push(finding)
  }
  if (worthAsking.length === 0) return settled
  const answering = answer(book, worthAsking, output, modelOf(context))
  if (worthAsking.some(({ rule, event }) => actionOf(rule, event.source, defaults) !== 'remind'))
    return [...settled, ...(await answering)]

  const signal = world.turnSignal?.()
  const reminding = answering
    .then(decisionOn)
    .then((decision) => {
      if (!signal?.aborted) reportUnjudged(context, decision.unjudged)
      letPass(context, decision)
    })
    .catch((error: unknown) => context.fault("send a model's verdict", error))
    .finally(() => lateAnswers.delete(reminding))
  lateAnswers.add(reminding)
  return settled
}

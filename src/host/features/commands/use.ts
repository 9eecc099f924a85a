import type { ReportPart } from '../../../contract.ts'
import { renderFrame } from '../../../core/render/frames.ts'
import { paragraph } from '../../../core/report/parts.ts'
import { wordsOfDisabledBy } from '../../../core/rules/rule.ts'
import { message, WordedError } from '../../../messages/index.ts'
import { currentRules, type Invocation } from './invocation.ts'
import { rulesNamed } from './show.ts'

/** `/rules use NAME` */
export async function use(invocation: Invocation): Promise<ReportPart[]> {
  const { state, shared, input } = invocation
  const named = rulesNamed(await currentRules(invocation), input)
  const usable = named.filter(({ kind }) => kind !== 'disabled')
  if (usable.length === 0)
    throw new WordedError(message('use.disabled', input, named.map(wordsOfDisabledBy)[0] ?? ''))
  const lead = 'The user asks you to follow this rule.'
  const frames = usable.map((rule) =>
    renderFrame({ tag: 'system-reminder', reason: 'user_request', rule, lead }, shared.config.maxBytes),
  )
  state.outbox.post({ text: frames.join('\n\n'), summary: `Rule ${input}, at your request` })
  return [paragraph(message('use.queued', input))]
}

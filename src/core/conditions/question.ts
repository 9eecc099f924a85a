import { message } from '../../messages/index.ts'
import type { ConditionKind } from './kind.ts'
import { textOf } from '../header/value.ts'

const NO_MODEL = message('questionNeedsSession')

/** `question`: yes means that the rule is broken. The judge asks no model itself, so it hands the question on. */
export const question: ConditionKind<string> = {
  name: 'question',
  key: 'question',
  role: 'asks',
  accepts: (value) =>
    value.type === 'text' && /\p{L}/u.test(value.text) && !/^(?:true|false|yes|no)$/i.test(value.text.trim()),
  takes: message('takesQuestion'),
  read: (values) =>
    values.slice(-1).map((value) => {
      const text = textOf(value).trim()
      return { value: text, text: `question: ${text}`, line: value.line }
    }),
  defaults: { action: 'remind' },
  explain: ({ value }) => message('answeredYes', value),
  compile: (_conditions, { conditions: inSession }) => ({
    test: (_event, conditions) =>
      conditions.map((condition) => ({ condition, failure: NO_MODEL, question: condition.value })),
    obstacle: () => (inSession ? undefined : { severity: 'warning', words: NO_MODEL }),
  }),
}

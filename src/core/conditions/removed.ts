import { message } from '../../messages/index.ts'
import type { Header } from '../header/header.ts'
import type { Value } from '../header/value.ts'
import { ABOUT_CONTENTS, type Contents, readContents, searchesFor } from './contents.ts'
import { BEFORE, readDue } from './due.ts'
import { entriesOf } from './entries.ts'
import type { ConditionKind, Due, ConditionResult } from './kind.ts'

const OBLIGATIONS = ['requireCommand', 'requireChange', 'requireRead', 'requireFirst']

const hasAny = (header: Header, keys: string[]): boolean => keys.some((key) => header.lineOf(key))

/**
 * Whether a value is only a remark, as in `removed: v2.1`. People also use these keys to note when, why or by whom,
 * and such a rule file has to work as it would without the key.
 */
function isRemark(entry: Value, header: Header): boolean {
  if (entry.type !== 'text' || /[\\^$*+?|[{=]|\w\(/.test(entry.text)) return false
  if (/^v?\d+[./-]\d|^v\d/.test(entry.text)) return true
  const isOneWord = /^[\w.@-]+$/.test(entry.text)
  // Beside these keys, a remark that was taken for a pattern would replace what sets the rule off.
  if (hasAny(header, [...OBLIGATIONS, 'require', 'question', 'when'])) return !isOneWord
  if (hasAny(header, ['action', 'examples', 'before', 'in', 'scope', 'condition', 'astCondition']))
    return false
  return !isOneWord || !entry.quoted || header.words('globs').length === 0
}

/** Beside an obligation, `before` says when the obligation is due. */
function dueOf(key: string, header: Header): Due | undefined {
  const [value] = header.all(BEFORE.key)
  if (!value || hasAny(header, OBLIGATIONS)) return undefined
  const due = readDue(header)
  const isHeld = (words: string[]) =>
    /^git (?:commit|push)$/.test(words.join(' ')) && /^block$/i.test(header.text('action') ?? '')
  if (!due.beforeCommands.every(({ run }) => run.every(isHeld)))
    header.report('warning', value.line, message('beforeBesideRemoval', key))
  return due
}

/**
 * Makes the kind for `removed` or `changed`. The kind only finds a file's matches, and the judge compares those
 * before and after a change.
 */
export const comparing = (key: string): ConditionKind<Contents> => ({
  name: key,
  key,
  ...ABOUT_CONTENTS,
  accepts: (value, header) =>
    ABOUT_CONTENTS.accepts(value) && !entriesOf([value]).every((one) => isRemark(one, header)),
  takes: message('takesNoRemark', ABOUT_CONTENTS.takes),
  isAboutRemovals: true,
  read: (values, header, parser) => [
    { ...readContents(key, values, header, parser), due: dueOf(key, header) },
  ],
  checkReach: ({ changes }) => ({
    canFire: changes,
    advice: changes ? undefined : message('scopeLacksChanges', key),
  }),
  whyNot: ({ before }) => (before === undefined ? message('whyNot.noTextBefore', key) : undefined),
  compile(all, toolkit) {
    const searches = searchesFor(all, toolkit)
    return {
      async test(event, conditions) {
        const results: ConditionResult[] = []
        for (const condition of conditions)
          for (const search of searches)
            for (const result of await search(event, condition.value)) results.push({ ...result, condition })
        return results
      },
    }
  },
})

/** `removed`: a change leaves a file with fewer matches. `judge/removals.ts` counts them. */
export const removed = comparing('removed')

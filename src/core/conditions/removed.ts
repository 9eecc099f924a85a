import type { Header } from '../header/header.ts'
import type { Value } from '../header/value.ts'
import { ABOUT_CONTENTS, type Contents, readContents, searchesFor } from './contents.ts'
import { BEFORE, readDue } from './due.ts'
import { entriesOf } from './entries.ts'
import type { ConditionKind, Due, Result } from './kind.ts'

const isMeantAsRule = (header: Header): boolean =>
  ['action', 'examples', 'before', 'in', 'scope', 'condition', 'astCondition'].some((key) =>
    header.lineOf(key),
  )

/** People also write `removed` to note when, or why, something was taken out. Such a file keeps its kind. */
function isRemark(entry: Value, header: Header): boolean {
  if (entry.type !== 'text' || !/^[\p{L}\p{N}\s.,:/#'’-]+$/u.test(entry.text)) return false
  return /\d[.-]\d|^v\d|\S\s+\S/.test(entry.text) || header.words('globs').length === 0
}

/** Beside an obligation, `before` says when the obligation is due. */
function dueOf(header: Header): Due | undefined {
  const [value] = header.all(BEFORE.key)
  if (
    !value ||
    ['requireCommand', 'requireChange', 'requireRead', 'requireFirst'].some((key) => header.lineOf(key))
  )
    return undefined
  const due = readDue(header)
  const isHeld = (words: string[]) =>
    /^git (?:commit|push)$/.test(words.join(' ')) && /^block$/i.test(header.text('action') ?? '')
  if (!due.beforeCommands.every(({ run }) => run.every(isHeld)))
    header.report(
      'warning',
      value.line,
      'Beside removed, before stops only git commit and git push, and only with action: block.',
    )
  return due
}

/** `removed`: a change leaves a file with fewer matches. This file finds them, and `judge/removals.ts` counts. */
export const removed: ConditionKind<Contents> = {
  name: 'removed',
  key: 'removed',
  ...ABOUT_CONTENTS,
  accepts: (value, header) =>
    ABOUT_CONTENTS.accepts(value) &&
    (isMeantAsRule(header) || !entriesOf([value]).every((one) => isRemark(one, header))),
  takes: `${ABOUT_CONTENTS.takes}. A date, a version or plain words count only beside action`,
  isAboutRemovals: true,
  read: (values, header, parser) => [
    { ...readContents('removed', values, header, parser), due: dueOf(header) },
  ],
  checkReach: ({ changes }) => ({
    canFire: changes,
    advice: changes
      ? undefined
      : 'removed is about a changed file. Add tool:write and tool:edit to the scope.',
  }),
  whyNot: ({ before }) => (before === undefined ? 'removed needs the text before a change' : undefined),
  compile(all, toolkit) {
    const searches = searchesFor(all, toolkit)
    return {
      async test(event, conditions) {
        const results: Result[] = []
        for (const condition of conditions)
          for (const search of searches)
            for (const result of await search(event, condition.value)) results.push({ ...result, condition })
        return results
      },
    }
  },
}

import type { Header } from '../header/header.ts'
import { ABOUT_CONTENTS, type Contents, readContents, searchesFor } from './contents.ts'
import { BEFORE, readDue } from './due.ts'
import type { ConditionKind, Due, Result } from './kind.ts'

/** Beside an obligation, `before` says when the obligation is due. */
function dueOf(header: Header): Due | undefined {
  const words = header.words(BEFORE.key)
  if (words.length === 0 || header.lineOf('requireCommand') || header.lineOf('requireChange'))
    return undefined
  const takes = /^block$/i.test(header.text('action') ?? '')
    ? /^(?:finish|git (?:commit|push))$/i
    : /^finish$/i
  const other = words.find(({ text }) => !takes.test(text))
  if (other)
    header.report(
      'warning',
      other.line,
      'Beside removed, before takes finish or, with action: block, git commit and git push. No other command is stopped.',
    )
  return readDue(header)
}

/** `removed`: a change leaves a file with fewer matches. This file finds them, and `judge/removals.ts` counts. */
export const removed: ConditionKind<Contents> = {
  name: 'removed',
  key: 'removed',
  ...ABOUT_CONTENTS,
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

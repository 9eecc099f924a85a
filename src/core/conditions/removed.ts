import type { Header } from '../header/header.ts'
import { ABOUT_CONTENTS, type Contents, readContents, searchesFor } from './contents.ts'
import { BEFORE, readDue } from './due.ts'
import type { ConditionKind, Due, Result } from './kind.ts'

/** Beside an obligation, `before` says when the obligation is due. */
function dueOf(header: Header): Due | undefined {
  const [value] = header.all(BEFORE.key)
  if (!value || header.lineOf('requireCommand') || header.lineOf('requireChange')) return undefined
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

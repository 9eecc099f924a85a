import type { Event } from '../events/event.ts'
import { globBelow, globProblem } from '../globs.ts'
import { isFileGlob, readPatterns } from './entries.ts'
import type { Condition, ConditionKind } from './kind.ts'

/** A `condition` that is plainly a glob, such as `*.sql`: any change to such a file. */
export const glob: ConditionKind<string> = {
  name: 'glob',
  key: 'condition',
  read: (values, { report }) => readPatterns(values, report, isFileGlob, globProblem),
  // Otherwise the rule would nag at every change to such a file.
  defaults: { repeatMode: 'once' },
  isAboutPaths: true,
  inPackage: (value, { folder }) => globBelow(folder, value),
  judges: ({ type }) => type === 'change',
  compile(_conditions, { globs }) {
    const test = ({ paths }: Event, conditions: Condition<string>[]) =>
      conditions
        .filter(({ value }) => paths.some((path) => globs.cover([value], path)))
        .map((condition) => ({ condition, isNew: true }))
    return { test, glance: test }
  },
}

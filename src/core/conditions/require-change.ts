import { globBelow } from '../globs.ts'
import { BEFORE, readDue } from './due.ts'
import { entriesOf, readGlobs } from './entries.ts'
import type { ConditionKind } from './kind.ts'

/** `requireChange`: one of these files has to change too, before or after the others. */
export const requireChange: ConditionKind<string[]> = {
  name: 'requireChange',
  key: 'requireChange',
  companions: [BEFORE],
  role: 'obliges',
  accepts: (value) =>
    value.type !== 'mapping' && entriesOf([value]).length > 0 && !/^(?:true|false)$/i.test(value.raw),
  takes: 'a glob or a list of globs',
  read(values, header) {
    const value = readGlobs(header, 'requireChange')
    return value.length > 0
      ? [
          {
            value,
            text: `requireChange: ${value.join(', ')}`,
            line: values[0]?.line ?? 1,
            due: readDue(header),
          },
        ]
      : []
  },
  inPackage: (globs, { folder }) => globs.map((glob) => globBelow(folder, glob)),
  watches: ({ value }) => value,
  compile: (_conditions, { globs }) => ({
    test: () => [],
    async owed({ value }, causes, { deeds }) {
      const isMet = deeds.some(
        ({ event: { effect, paths } }) =>
          effect !== 'delete' && paths.some((path) => globs.cover(value, path)),
      )
      const wanted = value.filter((glob) => !glob.startsWith('!')).join(' or ')
      return isMet || causes.length === 0
        ? undefined
        : {
            causes,
            lack: `${wanted} has not changed`,
            remedy: `${wanted} has to change with that, and has not. Update it.`,
          }
    },
  }),
}

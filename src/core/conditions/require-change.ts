import { readDue } from './due.ts'
import type { ConditionKind } from './kind.ts'
import {
  ABOUT_PARTNERS,
  anyPartner,
  type Partners,
  partnersOf,
  partnersText,
  readPartners,
} from './partners.ts'

/** `requireChange`: one of these files has to change too, before or after the others. */
export const requireChange: ConditionKind<Partners> = {
  name: 'requireChange',
  key: 'requireChange',
  ...ABOUT_PARTNERS,
  read: (_values, header) => readPartners('requireChange', header, readDue(header)),
  watches: ({ value }) => anyPartner(value),
  compile: (_conditions, { globs }) => ({
    test: () => [],
    async owed({ value }, all, { deeds }) {
      const kind = anyPartner(value)
      const changed = deeds
        .flatMap(({ event: { effect, paths } }) => (effect === 'delete' ? [] : paths))
        .filter((path) => globs.cover(kind, path))
      const partners = new Set(changed)
      const isPair = value.globs.some((glob) => glob.includes('{name}'))
      return partnersOf(value, all)
        .map(({ wanted, causes }) => {
          const own = changed.filter((path) => globs.cover(wanted, path))
          // Under `{name}.{c,h}` each file is the other's partner, and not its own.
          const isOwnPartner = (path: string) => isPair && own.length === 1 && own[0] === path
          // Any other file of the partners' kind, such as a test, needs no partner.
          const owes = (path: string) => isOwnPartner(path) || (own.length === 0 && !partners.has(path))
          return { wanted, causes: causes.filter(({ event }) => owes(event.paths.at(-1) ?? '')) }
        })
        .filter(({ causes }) => causes.length > 0)
        .map(({ wanted, causes }) => ({
          causes,
          lack: `${partnersText(wanted)} has not changed`,
          remedy: `${partnersText(wanted)} has to change with that, and has not. Update it.`,
        }))
    },
  }),
}

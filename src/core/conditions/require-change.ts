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
      // A file that is of the partners' own kind, as a test is, needs no partner.
      const partners = new Set(changed)
      return partnersOf(
        value,
        all.filter(({ event }) => !event.paths.some((path) => partners.has(path))),
      )
        .filter(({ wanted }) => !changed.some((path) => globs.cover(wanted, path)))
        .map(({ wanted, causes }) => ({
          causes,
          lack: `${partnersText(wanted)} has not changed`,
          remedy: `${partnersText(wanted)} has to change with that, and has not. Update it.`,
        }))
    },
  }),
}

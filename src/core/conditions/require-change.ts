import { message } from '../../messages/index.ts'
import type { Deed } from '../events/past.ts'
import type { Value } from '../header/value.ts'
import { readDue } from './due.ts'
import { entriesOf } from './entries.ts'
import type { Condition, ConditionKind, Owing } from './kind.ts'
import {
  ABOUT_PARTNERS,
  anyPartner,
  type Partners,
  partnerNames,
  partnersOf,
  partnersText,
  readPartners,
} from './partners.ts'
import { findInText, readRegexes, regex } from './regex.ts'

interface Wanted extends Partners {
  /** A changed file may settle the obligation itself, by gaining a match of one of these, such as an inline test. */
  adds: Condition<string>[]
}

const addsIn = (values: Value[]): Value[] =>
  entriesOf(values).flatMap((entry) =>
    entry.type === 'mapping' ? entry.fields.flatMap(({ key, value }) => (key === 'adds' ? value : [])) : [],
  )

async function gainsMatch(adds: Condition<string>[], causes: Deed[]): Promise<boolean> {
  const countIn = async (text = '') => (await findInText(adds, text)).length
  for (const { event } of adds.length > 0 ? causes : [])
    if ((await countIn(event.text)) > (await countIn(event.before))) return true
  return false
}

/** `requireChange`: one of these files has to change too, before or after the others. */
export const requireChange: ConditionKind<Wanted> = {
  name: 'requireChange',
  key: 'requireChange',
  ...ABOUT_PARTNERS,
  nests: true,
  read(values, header) {
    const adds = readRegexes(addsIn(values), header.report).map((one) => ({ ...one, kind: regex.name }))
    return readPartners('requireChange', header, readDue(header)).map((one) => ({
      ...one,
      value: { ...one.value, adds },
    }))
  },
  needsTexts: ({ value }) => value.adds.length > 0,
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
      const owings: Owing[] = []
      for (const { wanted, causes: asking } of partnersOf(value, all)) {
        const own = changed.filter((path) => globs.cover(wanted, path))
        // Under `{name}.{c,h}` each file is the other's partner, and not its own.
        const isOwnPartner = (path: string) => isPair && own.length === 1 && own[0] === path
        // Any other file of the partners' kind, such as a test, needs no partner.
        const owes = (path: string) => isOwnPartner(path) || (own.length === 0 && !partners.has(path))
        const causes = asking.filter(({ event }) => owes(event.paths.at(-1) ?? ''))
        if (causes.length === 0 || (await gainsMatch(value.adds, causes))) continue
        const named = partnersText(wanted)
        const instead = value.adds
          .map(({ text }) => `, or add a match of \`${text}\` to what you changed`)
          .join('')
        owings.push({
          causes,
          lack: message('notChanged', partnerNames(wanted)),
          remedy: `${named} has to change with that, and has not. Update it${instead}.`,
        })
      }
      return owings
    },
  }),
}

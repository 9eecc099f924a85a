/**
 * What `requireChange` and `requireRead` share: globs for a changed file's partners, the files that have to be
 * changed or read with it. In a glob, `{name}` and `{dir}` stand for the changed file's name and folder.
 */
import { posix } from 'node:path'
import { message } from '../../messages/index.ts'
import type { Deed } from '../events/past.ts'
import { globBelow, plainGlob } from '../globs.ts'
import { groupBy } from '../groups.ts'
import type { Header } from '../header/header.ts'
import type { Value } from '../header/value.ts'
import type { Package } from '../rules/rule.ts'
import { BEFORE } from './due.ts'
import { entriesOf, readGlobs } from './entries.ts'
import type { Condition, ConditionKind, Due } from './kind.ts'

export interface Partners {
  globs: string[]
  /** For a package's rule: the folder that the globs and `{dir}` are taken from. */
  folder?: string
  /** What `~/` stands for. */
  home?: string
}

const PLACEHOLDER = /(?<!\\)\{(name|dir)\}/g

export const hasPlaceholders = (text: string): boolean => text.search(PLACEHOLDER) >= 0

export const ABOUT_PARTNERS = {
  companions: [BEFORE],
  role: 'obliges',
  accepts: (value) =>
    (value.type !== 'mapping' || hasPlaceholders(value.raw)) &&
    entriesOf([value]).length > 0 &&
    !/^(?:true|false)$/i.test(value.raw),
  takes: message('takesGlobs'),
  withHome: <T extends Partners>(value: T, home: string): T => ({ ...value, home }),
  inPackage: <T extends Partners>(value: T, { folder }: Package): T => ({ ...value, folder }),
} satisfies Partial<ConditionKind<Partners>>

export function readPartners(key: string, header: Header, due: Due): Omit<Condition<Partners>, 'kind'>[] {
  // An entry such as `{ adds: PATTERN }` is no glob.
  const isGlob = (entry: Value) => entry.type !== 'mapping' || hasPlaceholders(entry.raw)
  const [entries, line] = [entriesOf(header.all(key)), header.lineOf(key) ?? 1]
  const globs = readGlobs(header, key, entries.filter(isGlob))
  const isKnown = (entry: Value) =>
    isGlob(entry) ||
    (key === 'requireChange' &&
      entry.type === 'mapping' &&
      entry.fields.every((field) => field.key === 'adds'))
  if (!entries.some(isGlob) || !entries.every(isKnown))
    header.report('warning', line, message('partnersTakeGlobs', key))
  const text = `${key}: ${globs.join(', ')}`
  return globs.length > 0 ? [{ value: { globs }, text, line, due }] : []
}

/** A glob has no way to escape some signs, so each of those matches any one character. */
const asGlob = (name: string): string => name.replace(/[[\]{}()]/g, '\\$&').replace(/[*!,]/g, '?')

function filled({ globs, folder, home = '~/' }: Partners, values: { name: string; dir: string }): string[] {
  return globs.map((written) => {
    const glob = written
      .replace(PLACEHOLDER, (_, placeholder: 'name' | 'dir') => values[placeholder])
      .replace(/^(!?)(.*\/.*)$/s, (whole, not: string, path: string) =>
        // At the root `{dir}` is a dot. The `./` keeps the glob tied to the root, where it would otherwise match at
        // any depth.
        written.includes('{dir}') ? `${not}./${posix.normalize(path)}` : whole,
      )
    return (folder === undefined ? glob : globBelow(folder, glob)).replace(/(?<=^!?)~\//, () => home)
  })
}

/** Globs for every file that could be some file's partner. */
export function anyPartner(partners: Partners): string[] {
  const general = partners.globs
    .filter((glob) => !(glob.startsWith('!') && hasPlaceholders(glob)))
    .map((glob) => glob.replace(/(?<=\{dir\})(?:\/\.\.)+/, ''))
  return filled({ ...partners, globs: general }, { name: '*', dir: '**' })
}

/** The globs as people are shown them, without the negated ones. */
export const partnerNames = (globs: string[]): string[] =>
  globs.filter((glob) => !glob.startsWith('!')).map(plainGlob)

export const partnersText = (globs: string[]): string => partnerNames(globs).join(' or ')

/** Each list of globs that `causes` ask for, with the causes that ask for that list. */
export function partnersOf(partners: Partners, causes: Deed[]): { wanted: string[]; causes: Deed[] }[] {
  const isPersonal = partners.globs.some(hasPlaceholders)
  const asked = causes.flatMap((cause) => {
    const { paths, effect } = cause.event
    // A command has no partner, and the partner of a file that is deleted may have gone with that file.
    if (isPersonal && (paths.length === 0 || effect === 'delete')) return []
    const { name, dir } = posix.parse(posix.relative(`/${partners.folder ?? ''}`, `/${paths.at(-1) ?? ''}`))
    return [{ cause, wanted: filled(partners, { name: asGlob(name), dir: asGlob(dir) || '.' }) }]
  })
  return Array.from(groupBy(asked, ({ wanted }) => wanted.join('\0')).values(), (group) => ({
    wanted: group[0]?.wanted ?? [],
    causes: group.map(({ cause }) => cause),
  }))
}

/** What a reload would change: the rule files that differ, and what each rule would then do. */
import type { Cell, ReportPart } from '../../contract.ts'
import { inEnglish, message, type Text } from '../../messages/index.ts'
import { followClaims, type Followed } from '../coverage/claims.ts'
import { Shelf } from '../coverage/shelf.ts'
import { sha256Of } from '../digest.ts'
import type { FileTree } from '../events/files.ts'
import { groupBy } from '../groups.ts'
import type { Problem } from '../problem.ts'
import { type Claim, isEnforcedRule, type Rule } from '../rules/rule.ts'
import type { FrozenRules } from '../session/rules.ts'
import { brokenRules, type SessionRules } from '../session-rules.ts'
import { NO_SETTINGS, type Settings, SETTINGS_FILE } from '../settings/schema.ts'
import { clip } from '../text.ts'
import { aboutText, actionsText, problemParts } from './list.ts'
import { heading } from './parts.ts'

const MAX_QUOTE = 200
const VERSION_LENGTH = 8

export interface RuleFileChanges {
  /** How many files differ. */
  files: number
  version: string
  tables: ReportPart[]
  /** The problems of the files that differ, and any that those files cause in others. */
  problems: Problem[]
}

/** By path: all that was read from each file. A file that is skipped has only its problems. */
function contentsOf({ snapshot, packages }: FrozenRules): Map<string, string> {
  const { settings } = snapshot
  const read = [snapshot, ...packages.values()].flatMap((one) => (one ? [...one.rules, ...one.problems] : []))
  const all = [...read, ...(settings === NO_SETTINGS ? [] : [{ path: SETTINGS_FILE, settings }])]
  return new Map([...groupBy(all, ({ path }) => path)].map(([path, own]) => [path, JSON.stringify(own)]))
}

function digestOfContents(contents: Map<string, string>): string {
  // The packages are read in no fixed order.
  const sorted = [...contents.values()].sort().join('\n')
  return sha256Of(sorted).slice(0, VERSION_LENGTH)
}

/** A short digest of the rule files, by which a reload can check that it applies what the user was shown. */
export const versionOfRuleFiles = (rules: FrozenRules): string => digestOfContents(contentsOf(rules))

const claimsOf = ({ name, enforces = [] }: Rule, { enforces: named = [] }: Settings): Claim[] => [
  ...enforces,
  ...named.flatMap((entry) => (entry.name === name ? entry.claims : [])),
]

interface Role {
  rule: Rule
  isBroken: boolean
  effect: Text
  claims: Claim[]
}

/** By path: what each rule does. */
function rolesIn(all: SessionRules): Map<string, Role> {
  const [broken, { unread, settings }] = [brokenRules(all), all.snapshot]
  function effectOf(rule: Rule): Text {
    if (broken.has(rule)) return message('effect.broken')
    if (isEnforcedRule(rule)) return actionsText(rule, all.surroundings.config.ttsr)
    return message(`effect.${rule.kind === 'stream' ? 'disabled' : rule.kind}`)
  }
  return new Map(
    [...all.rules, ...unread].map((rule) => [
      rule.path,
      { rule, isBroken: broken.has(rule), effect: effectOf(rule), claims: claimsOf(rule, settings) },
    ]),
  )
}

const gistOf = (role?: Role): string =>
  JSON.stringify(role && [role.effect, role.claims.map(({ file, says }) => [file, says])])

/** A name alone would not say where a global rule or a package's is. */
const labelOf = ({ name, path, origin, inPackage }: Rule): string =>
  origin === 'builtin' || (origin === 'project' && !inPackage) ? name : path

function tableRowsOf(
  { rule, isBroken, effect, claims }: Role,
  was: Role | undefined,
  isEdited: boolean,
  untraced: Followed['untraced'],
): Cell[][] {
  const edit = !was ? 'new' : was.isBroken && !isBroken ? 'mended' : 'changed'
  const isOther = was && edit !== 'mended' && inEnglish(was.effect) !== inEnglish(effect)
  const action = isOther ? message('effect.was', effect, was.effect) : effect
  const [first = aboutText(rule), ...others] = claims.map((claim): Cell => {
    const quotation = clip(claim.says.replace(/\s+/g, ' '), MAX_QUOTE)
    return untraced.has(claim)
      ? { text: message('claim.untraced', claim.file, quotation), isBad: true }
      : message(isEnforcedRule(rule) && !isBroken ? 'claim.enforced' : 'claim.idle', claim.file, quotation)
  })
  const change = message(`change.${isEdited ? edit : 'indirectly'}`)
  return [
    [labelOf(rule), change, isBroken ? { text: action, isBad: true } : action, first],
    ...others.map((claim) => ['', '', '', claim]),
  ]
}

function settingParts(before: Settings, after: Settings): ReportPart[] {
  const valuesOf = ({ action, sources, rules }: Settings) =>
    new Map([
      ['action', action],
      ['sources', sources.join(', ')],
      ...rules.map(({ name, setting }) => [`rules.${name}`, String(setting)] as const),
    ])
  const [old, current] = [valuesOf(before), valuesOf(after)]
  const shown = (value?: string) => value || message('setting.unset')
  const rows = [...new Set([...current.keys(), ...old.keys()])]
    .filter((key) => old.get(key) !== current.get(key))
    .map((key) => [key, message('effect.was', shown(current.get(key)), shown(old.get(key)))])
  const columns = [{ title: message('setting.column') }, { title: message('setting.now'), isWide: true }]
  return rows.length > 0 ? [heading(SETTINGS_FILE), { type: 'table', columns, rows }] : []
}

/**
 * Checks that the instructions which these rules claim are still written. Only theirs are read, as the status is
 * fetched often.
 */
async function followClaimsOf(
  rules: Rule[],
  all: SessionRules,
  files?: FileTree,
): Promise<Omit<Followed, 'claimants'>> {
  if (!files) return { untraced: new Set(), problems: [] }
  const { snapshot } = all
  const isIn = (some: Rule[], name: string) => some.some((rule) => rule.name === name)
  const settings = {
    ...snapshot.settings,
    enforces: snapshot.settings.enforces?.filter(({ name }) => isIn(rules, name) || !isIn(all.rules, name)),
  }
  return followClaims({ rules, snapshot: { ...snapshot, settings } }, new Shelf(files, all))
}

/** What a reload would change, or nothing if no file differs. `agent` is what `agents` keys are matched against. */
export async function ruleChangesBetween(
  frozen: FrozenRules,
  onDisk: FrozenRules,
  agent: string[],
): Promise<RuleFileChanges | undefined> {
  const [old, current] = [contentsOf(frozen), contentsOf(onDisk)]
  const edited = new Set(
    [...current.keys(), ...old.keys()].filter((path) => old.get(path) !== current.get(path)),
  )
  if (edited.size === 0) return undefined

  const [before, after] = [frozen.forAgent(agent), onDisk.forAgent(agent)]
  const [were, are] = [rolesIn(before), rolesIn(after)]
  const isAffected = (path: string) => edited.has(path) || gistOf(were.get(path)) !== gistOf(are.get(path))
  const affected = [...are.values()].filter(({ rule }) => isAffected(rule.path))
  const gone = [...were.values()].filter(({ rule }) => !are.has(rule.path))
  const settings = settingParts(before.snapshot.settings, after.snapshot.settings)
  const isShown = (path: string) =>
    were.has(path) || are.has(path) || (path === SETTINGS_FILE && settings.length > 0)
  const followed = await followClaimsOf(
    affected.map(({ rule }) => rule),
    after,
    onDisk.port(),
  )
  const rows = [
    ...affected.flatMap((role) =>
      tableRowsOf(role, were.get(role.rule.path), edited.has(role.rule.path), followed.untraced),
    ),
    ...gone.map(({ rule, effect }) => [
      labelOf(rule),
      message(edited.has(rule.path) ? 'change.deleted' : 'change.indirectly'),
      message('effect.was', message('effect.disabled'), effect),
      aboutText(rule),
    ]),
    ...[...edited]
      .filter((path) => !isShown(path))
      .map((path) => [
        path,
        message(`change.${!old.has(path) ? 'new' : current.has(path) ? 'changed' : 'deleted'}`),
        '',
        '',
      ]),
  ]
  const columns = [
    { title: message('ruleColumn') },
    { title: message('changes.column') },
    { title: message('column.action') },
    { title: message('column.about'), isWide: true },
  ]
  const known = new Set(before.problems.map((problem) => JSON.stringify(problem)))
  const problems = [
    ...after.problems.filter((problem) => edited.has(problem.path) || !known.has(JSON.stringify(problem))),
    ...followed.problems,
  ]
  const tables = [...(rows.length > 0 ? [{ type: 'table' as const, columns, rows }] : []), ...settings]
  return { files: edited.size, version: digestOfContents(current), tables, problems }
}

export const errorsIn = ({ problems }: RuleFileChanges): number =>
  problems.filter(({ severity }) => severity === 'error').length

export const changeParts = ({ tables, problems }: RuleFileChanges): ReportPart[] => [
  ...tables,
  ...problemParts(problems, message('changes.problems')),
]

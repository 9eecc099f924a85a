/** A rule as a session gets it: with the profile's and the project's settings applied, and its globs taken from the root. */
import { message, type Message } from '../../messages/index.ts'
import { kindOf } from '../conditions/index.ts'
import type { Condition } from '../conditions/kind.ts'
import type { Config } from '../config.ts'
import type { Snapshot } from '../discovery/load.ts'
import { expandHome } from '../discovery/places.ts'
import { globBelow, projectPath } from '../globs.ts'
import { limitInPackage } from '../limits/index.ts'
import { nearMiss } from '../near-miss.ts'
import type { Platform } from '../platform.ts'
import { type Problem, problemAt } from '../problem.ts'
import { actionNamed } from '../rules/action.ts'
import { isForAgent } from '../rules/agents.ts'
import { type Action, asChosen, type DisabledBy, type Rule, type Stream } from '../rules/rule.ts'
import { withRole } from '../rules/stream.ts'
import { unjudgedInHooks } from '../rules/unjudged.ts'
import { type Settings, SETTINGS_FILE } from './schema.ts'
import type { RuleSetting } from './validator.ts'

const withAction = (stream: Stream, action: Action): Stream => ({
  ...stream,
  action,
  interruptMode: undefined,
  // `interrupt` with `always` means `block`, so a setting could not soften a rule that kept that mode.
  repeatMode: stream.repeatMode === 'always' ? undefined : stream.repeatMode,
})

export const isNamedByProfile = ({ rules }: Config, name: string): boolean => Object.hasOwn(rules, name)

/** The profile's word comes first. A project has a say only over its own rules and the built-in ones. */
export function settingOf(
  { name, origin }: Rule,
  config: Config,
  settings: Settings,
): { value: RuleSetting; by: DisabledBy } | undefined {
  if (isNamedByProfile(config, name)) return { value: config.rules[name] ?? 'off', by: "the profile's rules" }
  const own =
    origin === 'project' || origin === 'builtin'
      ? settings.rules.findLast((entry) => entry.name === name)
      : undefined
  return own && { value: own.setting, by: SETTINGS_FILE }
}

function withSettings(rule: Rule, config: Config, settings: Settings): Rule {
  const { stream } = rule
  const setting = settingOf(rule, config, settings)
  const action = setting && actionNamed(String(setting.value))
  if (setting && !action) return { ...rule, kind: 'disabled', disabledBy: setting.by }
  if (!stream) return rule
  if (action) return { ...asChosen(rule), stream: withAction(stream, action) }
  // `block` and `ask` ignore `repeatMode`, so a rule that sets it does not take them as its default.
  const mayDefault =
    rule.origin === 'project' &&
    !stream.namesAction &&
    !(stream.repeatMode && /block|ask/.test(settings.action ?? ''))
  return mayDefault && settings.action ? { ...rule, stream: { ...stream, action: settings.action } } : rule
}

function withGlobsFromRoot(rule: Rule, root: string, home: string): Rule {
  const { stream, inPackage } = rule
  const fromHome = (glob: string) =>
    glob.replace(
      /^(!?)(~\/.*)$/s,
      (_, not: string, path: string) =>
        `${not}./${projectPath(expandHome(path, home), root)}${path.endsWith('/') ? '/' : ''}`,
    )
  const fromRoot = (glob: string) => fromHome(inPackage ? globBelow(inPackage.folder, glob) : glob)
  const written = [...rule.globs, ...(stream?.scopes ?? []).map(({ glob = '' }) => glob)]
  const namesHome = ({ text }: Condition) => text.includes('~/')
  if (!inPackage && !written.some((glob) => /^!?~\//.test(glob)) && !stream?.conditions.some(namesHome))
    return rule

  function conditionFromRoot(condition: Condition): Condition {
    const kind = kindOf(condition)
    const value = (inPackage && kind.inPackage?.(condition.value, inPackage)) ?? condition.value
    return { ...condition, value: kind.withHome?.(value, fromHome('~/')) ?? value }
  }
  const needsFolder =
    inPackage &&
    rule.globs.every((glob) => glob.startsWith('!')) &&
    (rule.kind === 'stream' || rule.kind === 'path' || !inPackage.isHome)
  const arrivesLate = inPackage && !inPackage.isHome && (rule.kind === 'always' || rule.kind === 'on-demand')
  return {
    ...rule,
    kind: arrivesLate ? 'path' : rule.kind,
    globs: [...(needsFolder ? ['./**'] : []), ...rule.globs].map(fromRoot),
    stream: stream && {
      ...stream,
      takesFileless: inPackage?.isHome && rule.globs.length === 0,
      limits: stream.limits?.map((limit) => (inPackage ? limitInPackage(limit, inPackage) : limit)),
      scopes: stream.scopes.map((scope) =>
        scope.glob === undefined ? scope : { ...scope, glob: fromRoot(scope.glob) },
      ),
      conditions: stream.conditions.map(conditionFromRoot),
    },
  }
}

function withConfig(rule: Rule, { ttsr, maxBytes, judge }: Config, agentNames?: string[]): Rule {
  const disabled = (disabledBy: DisabledBy): Rule => ({ ...rule, kind: 'disabled', disabledBy })
  if (rule.kind === 'disabled') return rule
  if (maxBytes <= 0) return disabled(`maxBytes: ${maxBytes}`)
  if (agentNames && !isForAgent(rule, agentNames)) return disabled(`agents: ${rule.agents.join(', ')}`)
  if (ttsr.disabledRules.includes(rule.name)) return disabled('ttsr.disabledRules')
  const needsModel = !judge.enabled && rule.stream && withRole(rule.stream, 'asks').length > 0
  if (rule.kind !== 'stream' || (ttsr.enabled && !needsModel)) return rule
  return rule.alwaysApply
    ? { ...rule, kind: 'always' }
    : disabled(`${ttsr.enabled ? 'judge' : 'ttsr'}.enabled: false`)
}

/** A rule that a hook cannot judge holds nothing up, and one that the agent sends by itself is not sent again. */
function fitForHooks(rule: Rule, inHooks: Platform['inHooks']): Rule {
  if (!inHooks || rule.kind === 'disabled') return rule
  const [isSent, unjudged] = [inHooks.isSentByAgent(rule), unjudgedInHooks(rule)]
  const fitted: Rule = { ...rule, alwaysApply: rule.alwaysApply && !isSent, unjudged }
  if (!rule.stream || rule.kind !== 'stream')
    return isSent ? { ...fitted, kind: 'disabled', disabledBy: 'the agent, which sends it' } : fitted
  if (!unjudged?.isWhole) return fitted
  if (!rule.stream.redact) return { ...fitted, kind: fitted.alwaysApply ? 'always' : 'disabled' }
  // The rule's patterns still say what is secret. No hook is shown thinking, so there they never fire.
  const conditions = rule.stream.conditions.filter(
    (one) => !kindOf(one).role && !kindOf(one).isAboutCommands && !kindOf(one).isAboutPaths,
  )
  return { ...fitted, stream: { ...rule.stream, conditions, scopes: [{ source: 'thinking' }] } }
}

export interface Surroundings {
  snapshot: Snapshot
  config: Config
  home: string
  /** What `agents` keys are matched against: `main` or `sub`, and the preset. Absent: any agent. */
  agentNames?: string[]
  inHooks?: Platform['inHooks']
}

export function configured(rule: Rule, { snapshot, config, home, agentNames, inHooks }: Surroundings): Rule {
  const set =
    rule.kind === 'disabled' && rule.origin !== 'builtin'
      ? rule
      : withSettings(rule, config, snapshot.settings)
  return withGlobsFromRoot(
    fitForHooks(withConfig(set, config, agentNames), inHooks),
    snapshot.place.root,
    home,
  )
}

/** What is wrong with the names in the project's settings. `rules` are all that exist, before any setting. */
export function settingProblems(rules: Rule[], { snapshot, config }: Surroundings): Problem[] {
  return snapshot.settings.rules.flatMap(({ name, setting, line }): Problem[] => {
    const named = rules.filter((rule) => rule.name === name)
    const own = named.filter(({ origin }) => origin === 'project' || origin === 'builtin')
    const meant =
      named.length === 0 &&
      nearMiss(
        name,
        rules.map((rule) => rule.name),
      )
    const problem = (severity: Problem['severity'], words: Message) => [
      problemAt(severity, SETTINGS_FILE, line, words),
    ]
    if (meant) return problem('error', message('settingMisnamesRule', name, meant))
    // A session has yet to read most packages, so only the command line can be sure.
    if (named.length === 0)
      return snapshot.hasAllPackages ? problem('error', message('settingNamesNoRule', name)) : []
    if (own.length === 0) return problem('warning', message('settingForOthersRule', name))
    const isAction = actionNamed(String(setting)) !== undefined && !isNamedByProfile(config, name)
    return isAction && own.every(({ stream }) => !stream)
      ? problem('warning', message('settingLacksCondition', name))
      : []
  })
}

import { message } from '../../messages/index.ts'
import { kindOf, KINDS } from '../conditions/index.ts'
import type { Condition, ConditionKind, Tester, Toolkit } from '../conditions/kind.ts'
import { changeEvent, type Channel, type Event } from '../events/event.ts'
import { Globs, mayCoverBelow, projectPath } from '../globs.ts'
import { valueAt } from '../groups.ts'
import { type Problem, problemAt } from '../problem.ts'
import { isUsersOwn, isEnforcedRule, type Rule, RULE_EXTENSION, type EnforcedRule } from '../rules/rule.ts'
import { withRole } from '../rules/stream.ts'
import { listensTo, mayApply, type Miss, missOf } from './scope.ts'

/** Conditions of one kind, which are tested together. */
export interface Batch {
  tester: Tester
  conditions: Condition[]
}

type Selection = (rule: EnforcedRule, kind: ConditionKind) => boolean

const isMarkdown = (path: string): boolean => RULE_EXTENSION.test(path)

/**
 * A set of enforced rules, compiled. It says which conditions to test on an event, less those with a role.
 * It holds nothing but caches, so any number of sessions can share it.
 */
export class Rulebook {
  readonly rules: EnforcedRule[]
  /** The rules that have `in`, a limit, or a condition with a role. None has a verdict before its text is finished. */
  readonly deferred: ReadonlySet<EnforcedRule>
  readonly asking: ReadonlySet<EnforcedRule>
  readonly obliging: ReadonlySet<EnforcedRule>
  /** The rules with a key that only narrows them, such as `branch`. */
  readonly limited: EnforcedRule[]
  /** The conditions under `removed`. No batch for an event holds them. */
  readonly removals: Condition[]
  /** The rules with `redact`. */
  readonly secretRules: EnforcedRule[]
  /** The rules that are worth a look at the work tree. The built-in ones that nobody has chosen are not. */
  readonly fileRules: EnforcedRule[]
  readonly root: string
  readonly parser: Toolkit['parser']
  readonly globs = new Globs()
  private readonly owners = new Map<Condition, EnforcedRule>()
  private readonly compiled: (Batch & { kind: ConditionKind })[]
  private readonly hasPathConditions: boolean
  /** One rule for each distinct way of choosing events. */
  private representatives?: EnforcedRule[]
  private readonly selections = new Map<string, Batch[]>()
  private readonly ownPaths = new Map<Rule, string[]>()

  constructor(rules: readonly Rule[], root: string, toolkit: Toolkit) {
    this.rules = rules.filter(isEnforcedRule)
    const having = (role: ConditionKind['role']) =>
      this.rules.filter(({ stream }) => withRole(stream, role).length > 0)
    this.asking = new Set(having('asks'))
    this.obliging = new Set(having('obliges'))
    this.limited = this.rules.filter(({ stream }) => stream.limits)
    const withParts = this.rules.filter(({ stream }) => stream.parts)
    this.deferred = new Set([
      ...withParts,
      ...this.limited,
      ...having('narrows'),
      ...this.asking,
      ...this.obliging,
    ])
    this.secretRules = this.rules.filter(({ stream }) => stream.redact)
    const anyChange = changeEvent({ paths: [], text: '' })
    this.fileRules = this.rules.filter(
      (rule) => isUsersOwn(rule) && (this.obliging.has(rule) || mayApply(rule, anyChange)),
    )
    this.root = root
    this.parser = toolkit.parser
    for (const rule of this.rules)
      for (const condition of rule.stream.conditions) this.owners.set(condition, rule)
    this.compiled = KINDS.map((kind) => {
      const conditions = [...this.owners.keys()].filter((condition) => condition.kind === kind.name)
      return { kind, conditions, tester: kind.compile(conditions, { ...toolkit, globs: this.globs }) }
    })
    this.removals = this.compiled.flatMap(({ kind, conditions }) => (kind.isAboutRemovals ? conditions : []))
    this.hasPathConditions = this.compiled.some(
      ({ kind, conditions }) => kind.isAboutPaths && conditions.length > 0,
    )
  }

  ruleOf(condition: Condition): EnforcedRule {
    return this.owners.get(condition) as EnforcedRule
  }

  testerOf(condition: Condition): Tester {
    return (this.compiled[KINDS.indexOf(kindOf(condition))] as Batch).tester
  }

  /** Why a rule cannot be judged here, whatever the event. */
  obstaclesTo({ path, stream }: EnforcedRule): Problem[] {
    return stream.conditions.flatMap((condition) => {
      const obstacle = this.testerOf(condition).obstacle?.(condition)
      if (!obstacle) return []
      const words = message('ruleUnjudgeable', obstacle.words)
      return problemAt(obstacle.severity, path, condition.line, words)
    })
  }

  /** What may apply to a channel, whatever its file turns out to be. */
  forChannel(channel: Channel): Batch[] {
    return this.select(channel, 'any file', (rule, kind) => kind.isAboutCommands || listensTo(rule, channel))
  }

  /** What applies to an event. Most files are alike in that, so each selection is made once. */
  forEvent(event: Event): Batch[] {
    const choiceOf = ({ globs, stream }: EnforcedRule) =>
      JSON.stringify([globs, stream.scopes, stream.redact, stream.takesFileless])
    this.representatives ??= [...new Map(this.rules.map((rule) => [choiceOf(rule), rule])).values()]
    const misses = this.representatives.map((rule) => (missOf(rule, event, this.globs) ? 0 : 1)).join('')
    const own = event.paths.some(isMarkdown)
      ? this.rules.findIndex((rule) => this.isOwnFile(rule, event))
      : -1
    return this.select(
      event,
      `${misses} ${own}`,
      (rule, kind) => !kind.isAboutRemovals && (kind.isAboutCommands || !this.missOf(rule, event)),
    )
  }

  /** What finds secrets. A secret is one wherever it stands, so scopes and globs do not count. */
  forSecrets(channel: Channel): Batch[] {
    return this.select(channel, 'secrets', ({ stream }) => stream.redact)
  }

  /** The conditions that are about paths, for the rules whose globs cover the event's file. */
  forPaths(event: Event): Batch[] {
    if (!this.hasPathConditions) return []
    const covers = (rule: EnforcedRule) =>
      event.paths.some((path) => this.globs.cover(rule.globs, path)) && !this.isOwnFile(rule, event)
    return this.batches(event, true, covers)
  }

  /** Whether a change to this file could matter to one of `fileRules`. */
  watchesFile(path: string): boolean {
    const event = changeEvent({ paths: [path], text: '' })
    return this.fileRules.some((rule) => {
      const { conditions } = rule.stream
      const lists = conditions.map((condition) => kindOf(condition).watches?.(condition))
      if (lists.some((globs) => globs && this.globs.cover(globs, path))) return true
      const needsNoText = this.obliging.has(rule) || conditions.some((one) => kindOf(one).isAboutPaths)
      return needsNoText ? this.globs.cover(rule.globs, path) : !this.missOf(rule, event)
    })
  }

  /** Whether some rule has to know that this file has been read. */
  wantsRead(path: string): boolean {
    return [...this.obliging]
      .flatMap(({ stream }) => stream.conditions.map((condition) => kindOf(condition).wantsRead?.(condition)))
      .some((globs) => globs && this.globs.cover(globs, path))
  }

  /** Whether a rule that is about paths or removals might cover a file in this folder. */
  readonly mattersBelow = (folder: string): boolean =>
    this.rules.some(
      ({ globs, stream }) =>
        stream.conditions
          .map(kindOf)
          .some((kind) => kind.isAboutPaths || kind.isAboutRemovals || kind.role === 'obliges') &&
        mayCoverBelow(globs, folder),
    )

  missOf(rule: EnforcedRule, event: Event): Miss | undefined {
    return missOf(rule, event, this.globs) ?? (this.isOwnFile(rule, event) ? 'own file' : undefined)
  }

  private select(channel: Channel, selection: string, isSelected: Selection): Batch[] {
    const key = [channel.type, channel.source, channel.tool, channel.scopes, channel.spared, selection]
    return valueAt(this.selections, key.join(' '), () => this.batches(channel, false, isSelected))
  }

  private batches(channel: Channel, aboutPaths: boolean, isSelected: Selection): Batch[] {
    return this.compiled.flatMap(({ kind, tester, conditions: all }) => {
      if (kind.role || (kind.isAboutPaths ?? false) !== aboutPaths || kind.judges?.(channel) === false)
        return []
      const conditions = all.filter((condition) => isSelected(this.ruleOf(condition), kind))
      return conditions.length > 0 ? [{ tester, conditions }] : []
    })
  }

  /** A rule has to quote what it bans, so writing the rule itself is no offence. */
  private isOwnFile(rule: Rule, { type, paths }: Event): boolean {
    if (type !== 'change' || !paths.some(isMarkdown)) return false
    const own = valueAt(this.ownPaths, rule, () =>
      [rule.path, rule.file ?? rule.path].map((path) => projectPath(path, this.root)),
    )
    return paths.some((path) => own.includes(path))
  }
}

/** The batches, less the conditions that `keeps` turns down. One that loses none stays the same object, for the testers' caches. */
export const only = (batches: Batch[], keeps: (condition: Condition) => boolean): Batch[] =>
  batches
    .map((batch) =>
      batch.conditions.every(keeps)
        ? batch
        : { tester: batch.tester, conditions: batch.conditions.filter(keeps) },
    )
    .filter(({ conditions }) => conditions.length > 0)

import type { AstQuery, Condition, Rule, StreamRule } from '../rules/rule.ts'
import { isStreamRule } from '../rules/rule.ts'
import type { AstParser } from './ast/parser.ts'
import { AstSearch } from './ast/search.ts'
import { Globs, projectPath } from './globs.ts'
import { PatternSet } from './regex/scanner.ts'
import { type Channel, isOwnFile, listensTo, type Miss, missOf } from './target.ts'

/** One condition of one rule. */
export interface Check<T = string> extends Condition<T> {
  rule: StreamRule
}

/** The conditions that can apply to a channel. `patterns` are places in the matcher's list. */
export interface Checks {
  patterns: number[]
  queries: Check<AstQuery>[]
}

export interface MatcherOptions {
  parser: AstParser
  /** The project root, which paths are taken from. */
  root: string
}

/** A quoted key and a colon, as in `"command":`, mark a pattern that was written for a call's raw JSON. */
const RAW_ARGUMENTS = /"\w+\\?"(?:\\s[*+?]?| [*?])?:/

/** A set of stream rules, compiled. It holds only caches, so any number of texts and sessions can share it. */
export class Matcher {
  readonly rules: StreamRule[]
  readonly root: string
  readonly patterns: Check[]
  readonly globs = new Globs()
  readonly ast: AstSearch
  private builtSet?: PatternSet
  private readonly byChannel = new Map<string, Checks>()
  private readonly ownPaths = new Map<Rule, string[]>()

  constructor(rules: readonly Rule[], { parser, root }: MatcherOptions) {
    this.rules = rules.filter(isStreamRule)
    this.root = root
    this.patterns = this.rules.flatMap((rule) =>
      rule.stream.patterns.map(({ value, line }) => ({ value, line, rule })),
    )
    this.ast = new AstSearch(parser)
  }

  get set(): PatternSet {
    return (this.builtSet ??= new PatternSet(this.patterns.map(({ value }) => value)))
  }

  checksFor(channel: Channel): Checks {
    const key = `${channel.source} ${channel.tool} ${channel.action}`
    let checks = this.byChannel.get(key)
    if (!checks) {
      const listening = new Set(this.rules.filter((rule) => listensTo(rule, channel)))
      checks = {
        patterns: this.patterns.flatMap(({ rule }, index) => (listening.has(rule) ? [index] : [])),
        queries: [...listening].flatMap((rule) => rule.stream.queries.map((query) => ({ ...query, rule }))),
      }
      this.byChannel.set(key, checks)
    }
    return checks
  }

  rawPatternsFor(channel: Channel): number[] {
    return this.checksFor(channel).patterns.filter((index) =>
      RAW_ARGUMENTS.test(this.patterns[index]?.value ?? ''),
    )
  }

  /** Why a rule does not apply to a text about the file with these paths, if it does not. */
  missOf(rule: StreamRule, channel: Channel, paths: readonly string[]): Miss | undefined {
    return (
      missOf(rule, channel, paths, this.globs) ??
      (this.isOwnFile(rule, channel, paths) ? 'own file' : undefined)
    )
  }

  /** The condition by which merely changing this file breaks the rule. */
  fileCondition(rule: StreamRule, channel: Channel, paths: readonly string[]): Condition | undefined {
    if (this.isOwnFile(rule, channel, paths)) return undefined
    const covered = paths.filter((path) => this.globs.cover(rule.globs, path))
    return rule.stream.files.find(({ value }) => covered.some((path) => this.globs.cover([value], path)))
  }

  private isOwnFile(rule: Rule, channel: Channel, paths: readonly string[]): boolean {
    if (!paths.some((path) => /\.mdc?$/i.test(path))) return false
    let own = this.ownPaths.get(rule)
    if (!own)
      this.ownPaths.set(
        rule,
        (own = [rule.path, rule.file ?? rule.path].map((path) => projectPath(path, this.root))),
      )
    return isOwnFile(own, channel, paths)
  }
}

import { message, wordsOfError } from '../messages/index.ts'
import type { Config } from './config.ts'
import type { Snapshot } from './discovery/load.ts'
import { Rulebook } from './judge/rulebook.ts'
import { lazily } from './on-demand.ts'
import type { Platform } from './platform.ts'
import { fileError, type Problem } from './problem.ts'
import { type RulesBlock, renderBlock } from './render/block.ts'
import { isEnforcedRule, type Rule } from './rules/rule.ts'
import { triggersOf } from './rules/stream.ts'
import {
  configured,
  isNamedByProfile,
  settingOf,
  settingProblems,
  type Surroundings,
} from './settings/apply.ts'

/** What one agent gets from a snapshot. */
export interface SessionRules {
  snapshot: Snapshot
  /** The snapshot's rules and the built-in ones. Those that do not apply are here as `disabled`. */
  rules: Rule[]
  block: RulesBlock
  book: Rulebook
  /** The snapshot's problems, and those of fitting it into the budget. */
  problems: Problem[]
  surroundings: Surroundings
}

function budgetProblems(block: RulesBlock, maxBytes: number): Problem[] {
  const dropped =
    block.text === undefined ? message('budgetFitsNoRule', maxBytes) : message('rulesOverBudget', maxBytes)
  const unlisted = message('listingOverBudget', maxBytes)
  const cut = message('ruleOverBudget', maxBytes)
  return [
    ...(block.truncated ? [fileError(block.truncated.path, cut)] : []),
    ...block.dropped.map(({ path }) => fileError(path, dropped)),
    ...block.unlisted.filter(({ kind }) => kind === 'on-demand').map(({ path }) => fileError(path, unlisted)),
  ]
}

function readBuiltins({ frontmatter }: Config, platform: Platform, problems: Problem[]): Rule[] {
  try {
    return frontmatter === 'interpret' ? platform.builtinRules() : []
  } catch (error) {
    const words = message('builtInsUnreadable', wordsOfError(error))
    problems.push(fileError('builtin:', words))
    return []
  }
}

/** A rule of the same name replaces a built-in one. But no project can do that to one that the profile names. */
function builtinsInUse(all: Rule[], { snapshot, config }: Surroundings): Rule[] {
  const replaces = ({ name, origin, inPackage }: Rule) =>
    !inPackage && !(origin === 'project' && isNamedByProfile(config, name))
  const taken = new Set(snapshot.rules.filter(replaces).map(({ name }) => name))
  return all.filter(
    (rule) =>
      !taken.has(rule.name) && (config.ttsr.builtinRules || settingOf(rule, config, snapshot.settings)),
  )
}

const obstaclesIn = (book: Rulebook, rules: Rule[]): Problem[] =>
  rules.filter(isEnforcedRule).flatMap((rule) => book.obstaclesTo(rule))

/** `agentNames` are what `agents` keys are matched against: `main` or `sub`, and the preset. Absent: any agent. */
export function sessionRules(
  snapshot: Snapshot,
  config: Config,
  platform: Platform,
  agentNames?: string[],
): SessionRules {
  const problems = [...snapshot.problems]
  const surroundings = { snapshot, config, home: platform.home, agentNames, inHooks: platform.inHooks }
  const builtins = readBuiltins(config, platform, problems)
  const rules = [...snapshot.rules, ...builtinsInUse(builtins, surroundings)].map((rule) =>
    configured(rule, surroundings),
  )

  // The block is the same whichever other packages have been read.
  const atStart = rules.filter(({ inPackage }) => inPackage?.isHome !== false)
  const inBlock = atStart.filter(
    ({ kind, alwaysApply }) => kind === 'always' || (kind === 'stream' && alwaysApply),
  )
  const toList = atStart.filter(({ kind }) => kind === 'path' || kind === 'on-demand')
  // Most hooks need only the book.
  const block = lazily(() =>
    renderBlock(inBlock, snapshot.oversized, config.maxBytes, toList, !!platform.inHooks),
  )
  const book = new Rulebook(rules, snapshot.place.root, platform)
  const allProblems = lazily(() => [
    ...problems,
    ...settingProblems([...snapshot.rules, ...builtins], surroundings),
    ...obstaclesIn(book, rules),
    ...budgetProblems(block(), config.maxBytes),
  ])
  return {
    snapshot,
    rules,
    book,
    surroundings,
    get block() {
      return block()
    },
    get problems() {
      return allProblems()
    },
  }
}

/** The same rules, and those of packages that the agent has come to since. */
export function withPackages(
  earlier: SessionRules,
  loaded: Pick<Snapshot, 'rules' | 'problems'>,
  platform: Platform,
): SessionRules {
  const added = loaded.rules.map((rule) => configured(rule, earlier.surroundings))
  const rules = [...earlier.rules, ...added]
  const book = added.some(isEnforcedRule) ? new Rulebook(rules, earlier.book.root, platform) : earlier.book
  return {
    ...earlier,
    rules,
    book,
    problems: [...earlier.problems, ...loaded.problems, ...obstaclesIn(book, added)],
  }
}

/** The rules that are meant to be on, but that have an error or could not be read. */
export function brokenRules({ rules, problems, snapshot }: SessionRules): Set<Rule> {
  const faulty = new Set(problems.filter(({ severity }) => severity === 'error').map(({ path }) => path))
  const isBroken = ({ path, kind, stream }: Rule) =>
    kind !== 'disabled' && (faulty.has(path) || (stream && triggersOf(stream).length === 0))
  return new Set([...rules.filter(isBroken), ...snapshot.unread])
}

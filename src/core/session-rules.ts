import type { Config } from './config.ts'
import type { Snapshot } from './discovery/load.ts'
import { Rulebook } from './judge/rulebook.ts'
import type { Platform } from './platform.ts'
import { type Problem, reasonOf, reportTo } from './problem.ts'
import { type RulesBlock, renderBlock } from './render/block.ts'
import { isForAgent } from './rules/agents.ts'
import type { Rule } from './rules/rule.ts'
import { withRole } from './rules/stream.ts'

/** What one agent gets from a snapshot. */
export interface SessionRules {
  snapshot: Snapshot
  /** The snapshot's rules and the built-in ones. Those that do not apply are here as `disabled`. */
  rules: Rule[]
  block: RulesBlock
  book: Rulebook
  /** The snapshot's problems, and those of fitting it into the budget. */
  problems: Problem[]
}

function budgetProblems(block: RulesBlock, maxBytes: number): Problem[] {
  const problem = ({ path }: Rule, message: string): Problem => ({
    severity: 'error',
    path,
    line: 1,
    message,
  })
  const dropped =
    block.text === undefined
      ? `Not sent: maxBytes (${maxBytes}) is too small for any rule. Raise it.`
      : `Not sent: the rules are over maxBytes (${maxBytes}). Shorten them, or raise it.`
  const unlisted = `Not listed, so the model cannot know of it: the listing may take a quarter of maxBytes (${maxBytes}). Raise it.`
  const cut = `Cut short: the rule is over maxBytes (${maxBytes}). Shorten it, or raise the limit.`
  return [
    ...(block.truncated ? [problem(block.truncated, cut)] : []),
    ...block.dropped.map((rule) => problem(rule, dropped)),
    ...block.unlisted.filter(({ kind }) => kind === 'on-demand').map((rule) => problem(rule, unlisted)),
  ]
}

function applyConfig(rule: Rule, { ttsr, maxBytes, judge }: Config, agentNames?: string[]): Rule {
  if (rule.kind === 'disabled') return rule
  if (maxBytes <= 0) return { ...rule, kind: 'disabled', disabledBy: `maxBytes: ${maxBytes}` }
  if (agentNames && !isForAgent(rule, agentNames))
    return { ...rule, kind: 'disabled', disabledBy: `agents: ${rule.agents.join(', ')}` }
  if (ttsr.disabledRules.includes(rule.name))
    return { ...rule, kind: 'disabled', disabledBy: 'ttsr.disabledRules' }
  const needsModel = !judge.enabled && rule.stream && withRole(rule.stream, 'asks').length > 0
  if (rule.kind !== 'stream' || (ttsr.enabled && !needsModel)) return rule
  return rule.alwaysApply
    ? { ...rule, kind: 'always' }
    : { ...rule, kind: 'disabled', disabledBy: `${ttsr.enabled ? 'judge' : 'ttsr'}.enabled: false` }
}

function readBuiltins({ ttsr, frontmatter }: Config, platform: Platform, problems: Problem[]): Rule[] {
  try {
    return ttsr.builtinRules && frontmatter === 'interpret' ? platform.builtinRules() : []
  } catch (error) {
    reportTo(problems, 'builtin:')(
      'error',
      1,
      `The built-in rules cannot be read. Reinstall the plugin (${reasonOf(error)}).`,
    )
    return []
  }
}

/** `agentNames` are what `agents` keys are matched against: `main` or `sub`, and the preset. Absent: any agent. */
export function sessionRules(
  snapshot: Snapshot,
  config: Config,
  platform: Platform,
  agentNames?: string[],
): SessionRules {
  const problems = [...snapshot.problems]
  const taken = new Set(snapshot.rules.map(({ name }) => name))
  const builtin = readBuiltins(config, platform, problems).filter(({ name }) => !taken.has(name))
  const rules = [...snapshot.rules, ...builtin].map((rule) => applyConfig(rule, config, agentNames))
  const inBlock = rules.filter(
    ({ kind, alwaysApply }) => kind === 'always' || (kind === 'stream' && alwaysApply),
  )
  const toList = rules.filter(({ kind }) => kind === 'path' || kind === 'on-demand')
  const block = renderBlock(inBlock, snapshot.oversized, config.maxBytes, toList)
  const book = new Rulebook(rules, snapshot.place.root, platform)
  problems.push(
    ...book.rules.flatMap((rule) => book.obstaclesTo(rule)),
    ...budgetProblems(block, config.maxBytes),
  )
  return { snapshot, rules, block, book, problems }
}

import type { Config } from './config.ts'
import type { Snapshot } from './discovery/load.ts'
import type { Problem } from './problem.ts'
import { type Block, renderBlock } from './render/block.ts'
import type { Rule } from './rules/rule.ts'

/** What one agent gets from a snapshot. */
export interface SessionRules {
  snapshot: Snapshot
  block: Block
  /** The snapshot's problems, and those of fitting it into the budget. */
  problems: Problem[]
}

function budgetProblems(block: Block, maxBytes: number): Problem[] {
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
  const cut = `Cut short: the rule is over maxBytes (${maxBytes}). Shorten it, or raise the limit.`
  return [
    ...(block.truncated ? [problem(block.truncated, cut)] : []),
    ...block.dropped.map((rule) => problem(rule, dropped)),
  ]
}

export function sessionRules(snapshot: Snapshot, config: Config): SessionRules {
  const always = snapshot.rules.filter((rule) => rule.kind !== 'disabled')
  const block = renderBlock(always, snapshot.oversized, config.maxBytes)
  return { snapshot, block, problems: [...snapshot.problems, ...budgetProblems(block, config.maxBytes)] }
}

/**
 * A limit is a header key that only narrows a rule, such as `branch`. It never makes an enforced rule by itself.
 * To add one, write its file and add it to `LIMITS`.
 */
import { message } from '../../messages/index.ts'
import type { ConditionKind } from '../conditions/kind.ts'
import type { Globs } from '../globs.ts'
import type { Header } from '../header/header.ts'
import { byRule, type Finding } from '../judge/finding.ts'
import type { Package, EnforcedRule } from '../rules/rule.ts'
import { allowCommand } from './allow-command.ts'
import { branch } from './branch.ts'
import { cwd } from './cwd.ts'
import type { Limit, LimitKind } from './kind.ts'
import { unless } from './unless.ts'

export const LIMITS: readonly LimitKind[] = [unless, cwd, allowCommand, branch]

const kindOf = ({ key }: Limit): LimitKind => LIMITS.find((kind) => kind.key === key) as LimitKind

/** The limits of a rule whose conditions are of these kinds. */
export function readLimits(header: Header, all: ConditionKind[]): Limit[] {
  // Beside other conditions, an obligation finds nothing itself.
  const kinds = all.some(({ role }) => !role) ? all.filter(({ role }) => role !== 'obliges') : all
  return LIMITS.flatMap(({ key, narrows, read }) => {
    const line = header.lineOf(key)
    if (line === undefined) return []
    if (!kinds.some(narrows?.test ?? Boolean)) {
      header.report('warning', line, message('keyNeeds', key, narrows?.keys ?? message('needsCondition')))
      return []
    }
    const value = read(header)
    return value === undefined
      ? []
      : [{ key, value, text: `${key}: ${header.text(key)?.replace(/\s*\n\s*/g, ' ')}` }]
  })
}

export const limitInPackage = (limit: Limit, home: Package): Limit => ({
  ...limit,
  value: kindOf(limit).inPackage?.(limit.value, home) ?? limit.value,
})

const hasLimits = ({ rule }: { rule: EnforcedRule }): boolean => rule.stream.limits !== undefined

/** Of the findings in one event, gives those that stand under their rules' limits of this stage. */
export async function withinLimits(
  stage: LimitKind['stage'],
  findings: Finding[],
  globs: Globs,
): Promise<Finding[]> {
  if (!findings.some(hasLimits)) return findings
  const kept: Finding[][] = []
  for (const [{ stream }, own] of byRule(findings)) {
    let standing = own
    for (const limit of stream.limits ?? [])
      if (standing.length > 0 && kindOf(limit).stage === stage)
        standing = await kindOf(limit).keep(limit.value, standing, globs)
    kept.push(standing)
  }
  return kept.flat()
}

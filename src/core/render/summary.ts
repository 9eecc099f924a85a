import { inEnglish, message, type Text } from '../../messages/index.ts'
import type { Problem } from '../problem.ts'
import { brokenRules, type SessionRules } from '../session-rules.ts'
import { byteLength, counted, sizeText } from '../text.ts'
import { isUsersOwn } from '../rules/rule.ts'

/** How many rules loaded, their size, and how many files had problems. */
export function blockSummary(all: SessionRules): Text {
  const { block, rules, problems } = all
  const troubled = new Set(problems.map((problem) => problem.path)).size
  const broken = brokenRules(all)
  const loaded = rules.filter(
    (rule) => rule.kind !== 'disabled' && isUsersOwn(rule) && (!broken.has(rule) || rule === block.truncated),
  )
  return message('block.loaded', loaded.length, sizeText(byteLength(block.text ?? '')), troubled)
}

export const summarizeBlock = (all: SessionRules): string => inEnglish(blockSummary(all))

const PROBLEMS_SHOWN = 3

/** One line: how many problems there are, and the first few in full, errors first. */
export function summarizeProblems(problems: Problem[]): string {
  const shown = problems
    .toSorted((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'))
    .slice(0, PROBLEMS_SHOWN)
    .map((one) => `${one.path}:${one.line}: ${one.message}`)
  if (problems.length > shown.length) shown.push(`${problems.length - shown.length} more`)
  return `${counted(problems.length, 'problem')}: ${shown.join(' | ')}`
}

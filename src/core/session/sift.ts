import { kindOf } from '../conditions/index.ts'
import type { Event } from '../events/event.ts'
import type { Finding } from '../judge/finding.ts'
import type { Context } from './context.ts'
import { standingMatches } from './owed.ts'
import { recordOf } from './records.ts'

/** Leaves out the findings on calls that the session's earlier work shows to be no offence. */
export async function sift(
  context: Context,
  findings: Finding[],
  _output: readonly Event[],
): Promise<Finding[]> {
  const onPaths = findings.filter(
    ({ condition, event }) =>
      kindOf(condition).isAboutPaths && event.type === 'change' && recordOf(context.work, event.paths.at(-1)),
  )
  if (onPaths.length === 0) return findings
  // A protected file that was changed unseen could not be put back if the rule still guarded it.
  const owed = await standingMatches(context, (rule) => onPaths.some((one) => one.rule.path === rule.path))
  const isRepair = ({ rule, event }: Finding) =>
    owed.some((one) => one.rule.path === rule.path && one.event.paths[0] === event.paths.at(-1))
  return findings.filter((finding) => !(onPaths.includes(finding) && isRepair(finding)))
}

/** What only a session can know of a rule about files, and so no scan judges. */
import { kindOf } from '../../core/conditions/index.ts'
import { allowCommand } from '../../core/limits/allow-command.ts'
import { branch } from '../../core/limits/branch.ts'
import { limitOf } from '../../core/limits/kind.ts'
import type { StreamRule } from '../../core/rules/rule.ts'
import { printable } from '../../core/text.ts'

const FOR_SESSIONS = ['requireCommand', 'requireRead', 'requireFirst']

function reasonOf(rule: StreamRule, isOnBranch: boolean, isComparison: boolean): string | undefined {
  const kinds = rule.stream.conditions.map(kindOf)
  // A plain scan has no change to judge, and no scan has a command.
  const isRelevant = kinds.some(
    ({ isAboutCommands, isAboutPaths, isAboutRemovals, role }) =>
      !isAboutCommands && (isComparison || !(isAboutPaths || isAboutRemovals || role === 'obliges')),
  )
  if (!isRelevant) return undefined
  if (limitOf(rule, allowCommand)) return allowCommand.key
  if (limitOf(rule, branch) && !isOnBranch) return 'branch, and none is checked out'
  return isComparison ? kinds.find(({ key }) => FOR_SESSIONS.includes(key))?.key : undefined
}

/** One line that names those of `rules` that the scan cannot hold the files to, if there are any. */
export function unjudgedNote(
  rules: StreamRule[],
  isOnBranch: boolean,
  isComparison: boolean,
): string | undefined {
  const named = rules.flatMap((rule) => {
    const reason = reasonOf(rule, isOnBranch, isComparison)
    return reason ? `${rule.name} (${reason})` : []
  })
  return named.length > 0 ? printable(`Not judged by a scan: ${named.join(', ')}.`) : undefined
}

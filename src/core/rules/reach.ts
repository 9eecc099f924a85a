import { message, type Message } from '../../messages/index.ts'
import { kindOf } from '../conditions/index.ts'
import type { ConditionKind, Reach } from '../conditions/kind.ts'
import type { Header } from '../header/header.ts'
import { extensionsOf } from '../languages/files.ts'
import { toolNamed } from '../tools/index.ts'
import type { Scope, Stream } from './rule.ts'
import { triggersOf } from './stream.ts'

const hasNoFile = ({ source, tool = '' }: Scope): boolean =>
  source !== 'tool' || toolNamed(tool).runsCommands === true

const takesChanges = ({ source, tool }: Scope): boolean =>
  source === 'tool' && (tool === undefined || toolNamed(tool).changesFiles === true)

/** `limit` is the rule's condition that holds only for a changed file, if it has one. */
function reachOf(
  kind: ConditionKind,
  reach: Reach,
  limit?: ConditionKind,
): { canFire: boolean; advice?: Message } {
  if (limit && kind.isAboutCommands)
    return {
      canFire: false,
      advice: message('commandNeverFires', limit.key, kind.key),
    }
  // No scope limits these kinds.
  if (kind.isAboutCommands || kind.isAboutPaths || kind.role === 'obliges') return { canFire: true }
  if (limit && !reach.changes) return { canFire: false, advice: message('scopeLacksChanges', limit.key) }
  return kind.checkReach?.(reach) ?? { canFire: reach.anyText }
}

/** Reports conditions that are sound, but could never meet a text. It is an error if that leaves the rule nothing. */
export function checkReach(stream: Stream, globs: string[], header: Header): void {
  const { scopes } = stream
  const reachable = scopes.filter(
    (scope) => !hasNoFile(scope) || (globs.length === 0 && scope.glob === undefined),
  )
  const positive = globs.filter((glob) => !glob.startsWith('!'))
  const reach: Reach = {
    anyText: reachable.length > 0,
    changes: reachable.some(takesChanges),
    extensions: [
      reachable.filter(takesChanges).flatMap(({ glob }) => extensionsOf(glob)),
      positive.length > 0 ? positive.flatMap(extensionsOf) : [undefined],
    ],
  }
  const firstOfEachKind = triggersOf(stream).filter(({ kind }, index, all) => all[index - 1]?.kind !== kind)
  const limit = stream.conditions.map(kindOf).find(({ needsChange }) => needsChange)
  const checks = firstOfEachKind.map((condition) => ({
    line: condition.line,
    ...reachOf(kindOf(condition), reach, limit),
  }))
  const canFire = checks.some((check) => check.canFire)
  const report = (line: number, words: Message) =>
    header.report(canFire ? 'warning' : 'error', line, canFire ? words : message('canNeverFire', words))

  // The default scope is meant to be narrowed by globs.
  const scopeLine = header.isBlank('scope') ? undefined : header.lineOf('scope')
  if (reachable.length < scopes.length && scopeLine !== undefined) {
    report(scopeLine, message('scopesHaveNoFile'))
  }
  const ignoresScope = stream.conditions
    .map(kindOf)
    .some(({ isAboutPaths, role }) => isAboutPaths || role === 'obliges')
  for (const key of !reach.changes && !ignoresScope ? ['in', 'allowCommand'] : [])
    if (header.lineOf(key) && scopeLine !== undefined)
      header.report('warning', header.lineOf(key) ?? 1, message('keyOutOfScope', key))
  for (const { line, advice } of checks) if (advice && scopes.length > 0) report(line, advice)
}

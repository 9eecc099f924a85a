/**
 * A condition says when a rule is broken. Each kind is one file, which reads its header key into conditions
 * and tests those on an event. It knows nothing of scopes, of other kinds, or of what happens on a match.
 * To add a kind, write that file and add it to `KINDS`.
 */
import { ast } from './ast/index.ts'
import { changed } from './changed.ts'
import { command } from './command.ts'
import { glob } from './glob.ts'
import type { Condition, ConditionKind } from './kind.ts'
import { pathPattern } from './path-pattern.ts'
import { protect } from './protect.ts'
import { question } from './question.ts'
import { regex } from './regex.ts'
import { removed } from './removed.ts'
import { required } from './require.ts'
import { requireChange } from './require-change.ts'
import { requireCommand } from './require-command.ts'
import { requireFirst } from './require-first.ts'
import { requireRead } from './require-read.ts'
import { when } from './when.ts'

export const KINDS: readonly ConditionKind[] = [
  regex,
  glob,
  ast,
  command,
  protect,
  pathPattern,
  removed,
  changed,
  required,
  when,
  question,
  requireCommand,
  requireChange,
  requireRead,
  requireFirst,
]

export function kindOf({ kind }: Condition): ConditionKind {
  const found = KINDS.find(({ name }) => name === kind)
  if (!found) throw new TypeError(`There is no kind of condition named ${kind}.`)
  return found
}

/** What a rule asks for, once the config has filled in what its header leaves out. */
import { kindOf } from '../conditions/index.ts'
import type { Config } from '../config.ts'
import type { Source } from '../events/event.ts'
import type { Action, RepeatMode, EnforcedRule } from '../rules/rule.ts'
import type { Violation } from './redact.ts'

export type Defaults = Config['ttsr']

/** What a match in this source leads to. The older keys and the config come down to one of the actions too. */
export function actionOf({ stream }: EnforcedRule, source: Source, defaults: Defaults): Action {
  const { action, interruptMode = action ? 'always' : defaults.interruptMode } = stream
  if (action === 'remind' || action === 'block') return action
  // Nobody can be asked about prose, which is on the screen already.
  if (action === 'ask') return source === 'tool' ? 'ask' : 'interrupt'
  if (interruptMode !== 'always' && interruptMode !== (source === 'tool' ? 'tool-only' : 'prose-only'))
    return 'remind'
  return (stream.repeatMode ?? defaults.repeatMode) === 'always' ? 'block' : 'interrupt'
}

/** Whether the action stops an output without anyone being asked. */
export const stops = (action: Action): boolean => action === 'interrupt' || action === 'block'

/** Whether the action lets nothing by unseen, and takes no exception from the model. */
export const isStrictAction = (action: Action): boolean => action === 'block' || action === 'ask'

/** `per-file` is once for each file in a turn. It is only ever a default, so no header can name it. */
export function repeatModeOf(
  { rule, condition, source, file }: Violation,
  defaults: Defaults,
): RepeatMode | 'per-file' {
  const action = actionOf(rule, source, defaults)
  if (isStrictAction(action)) return 'always'
  const wouldNag =
    kindOf(condition).defaults?.repeatMode === 'once' || rule.dialect === 'omp' || action === 'remind'
  const byDefault = wouldNag ? 'once' : file === undefined ? 'per-turn' : 'per-file'
  return rule.stream.repeatMode ?? defaults.repeatMode ?? byDefault
}

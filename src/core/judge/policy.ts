/** What a rule asks for, once the config has filled in what its header leaves out. */
import { kindOf } from '../conditions/index.ts'
import type { Config } from '../config.ts'
import type { Source } from '../events/event.ts'
import type { RepeatMode, StreamRule } from '../rules/rule.ts'
import type { Violation } from './redact.ts'

export type Defaults = Config['ttsr']

/** Whether a match in this source stops the reply. Elsewhere it reminds. */
export function interrupts(rule: StreamRule, source: Source, defaults: Defaults): boolean {
  const mode = rule.stream.interruptMode ?? defaults.interruptMode
  return mode === 'always' || mode === (source === 'tool' ? 'tool-only' : 'prose-only')
}

/** A hard block never lets a matching call run. */
export function isHardBlock(rule: StreamRule, source: Source, defaults: Defaults): boolean {
  return interrupts(rule, source, defaults) && (rule.stream.repeatMode ?? defaults.repeatMode) === 'always'
}

export function repeatModeOf({ rule, condition, source }: Violation, defaults: Defaults): RepeatMode {
  const wouldNag =
    kindOf(condition).isAboutPaths || rule.dialect === 'omp' || !interrupts(rule, source, defaults)
  return rule.stream.repeatMode ?? defaults.repeatMode ?? (wouldNag ? 'once' : 'per-turn')
}

import type { Config } from '../config.ts';
import type { Source } from '../events/event.ts';
import type { RepeatMode, StreamRule } from '../rules/rule.ts';
import type { Violation } from './redact.ts';
export type Defaults = Config['ttsr'];
/** Whether a match in this source stops the reply. Elsewhere it reminds. */
export declare function interrupts(rule: StreamRule, source: Source, defaults: Defaults): boolean;
/** A hard block never lets a matching call run. */
export declare function isHardBlock(rule: StreamRule, source: Source, defaults: Defaults): boolean;
export declare function repeatModeOf({ rule, condition, source }: Violation, defaults: Defaults): RepeatMode;

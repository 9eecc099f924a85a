import type { Config } from '../config.ts';
import type { Source } from '../events/event.ts';
import type { Action, RepeatMode, EnforcedRule } from '../rules/rule.ts';
import type { Violation } from './redact.ts';
export type Defaults = Config['ttsr'];
/** What a match in this source leads to. The older keys and the config come down to one of the actions too. */
export declare function actionOf({ stream }: EnforcedRule, source: Source, defaults: Defaults): Action;
/** Whether the action stops an output without anyone being asked. */
export declare const stops: (action: Action) => boolean;
/** Whether the action lets nothing by unseen, and takes no exception from the model. */
export declare const isStrictAction: (action: Action) => boolean;
/** `per-file` is once for each file in a turn. It is only ever a default, so no header can name it. */
export declare function repeatModeOf({ rule, condition, source, file }: Violation, defaults: Defaults): RepeatMode | 'per-file';

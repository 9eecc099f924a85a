import type { Effect } from '../events/event.ts';
import { type CommandEntry } from '../shell/entries.ts';
import type { ConditionKind } from './kind.ts';
type Access = Effect | 'read';
interface Protection {
    from: Access[];
    allowed: CommandEntry[];
}
/** `protect`: the files that the rule's globs cover may not be changed, or read. */
export declare const protect: ConditionKind<Protection>;
export {};

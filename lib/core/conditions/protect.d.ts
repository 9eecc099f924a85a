import type { Effect } from '../events/event.ts';
import type { Rulebook } from '../judge/rulebook.ts';
import type { CommandEntry } from '../shell/entries.ts';
import type { ConditionKind } from './kind.ts';
type Access = Effect | 'read';
interface Protection {
    from: Access[];
    allowed: CommandEntry[];
}
/** Whether one of the book's rules keeps the agent from reading this file. */
export declare const isReadProtected: ({ rules, globs }: Pick<Rulebook, 'rules' | 'globs'>, path: string) => boolean;
/** `protect`: the files that the rule's globs cover may not be changed, or read. */
export declare const protect: ConditionKind<Protection>;
export {};

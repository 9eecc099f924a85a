/**
 * What an agent and its subagents have done since the session was opened, and what they owe for it. The other
 * files here find out what a call changed: `footprint.ts` from its words, `watch.ts` and `tree.ts` from the disk.
 */
import { Debts } from './debts.ts';
import type { FileChange } from './file-change.ts';
export declare class Worklog {
    readonly debts: Debts;
    /** The kinds of gap in the log that the user has been told of. */
    readonly notices: Set<string>;
    /** Goes up with each change. */
    private clock;
    private readonly changedAt;
    recordChange(change: FileChange): void;
    lastChangeTo(paths: readonly (string | undefined)[]): number;
    /** What a subagent does between its parent's turns belongs to the next one. */
    closeTurn(): void;
}

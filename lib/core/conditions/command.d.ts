import type { Value } from '../header/value.ts';
import type { Report } from '../problem.ts';
import { type CommandEntry } from '../shell/entries.ts';
import type { Condition, ConditionKind } from './kind.ts';
interface Wanted {
    entries: CommandEntry[];
    /** The folder of the rule's package, if the session began outside it. Only the commands that run there count. */
    folder?: string;
}
/** Reports the faults under `with` and `without`, in entries at any depth. */
export declare function checkGiven(values: Value[], report: Report, isGiven?: boolean): void;
/** The entries that a condition matches commands against. Each kind that takes entries keeps them as `entries`. */
export declare const entriesIn: ({ value, due }: Condition) => CommandEntry[];
/** `command`: a program that a shell call would run, with its words. */
export declare const command: ConditionKind<Wanted>;
export {};

import { type CommandEntry } from '../shell/entries.ts';
import type { ConditionKind } from './kind.ts';
interface Wanted {
    entries: CommandEntry[];
    /** For a package that the session is not in: only the commands that run there count. */
    folder?: string;
}
/** `command`: a program that a shell call would run, with its words. */
export declare const command: ConditionKind<Wanted>;
export {};

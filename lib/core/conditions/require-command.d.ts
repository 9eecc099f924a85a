import { type CommandEntry } from '../shell/entries.ts';
import type { ConditionKind } from './kind.ts';
interface WantedRun {
    entries: CommandEntry[];
    names: string[];
    /** A changed file sets the obligation off only if its package holds a file that these globs cover. */
    ifPackageHas: string[];
}
/** `requireCommand`: one of these commands has to run, and pass, after the last change. We never run it ourselves. */
export declare const requireCommand: ConditionKind<WantedRun>;
export {};

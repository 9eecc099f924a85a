import type { ConditionKind } from './kind.ts';
import { type WantedRun } from './wanted-run.ts';
interface Check extends WantedRun {
    /** A changed file sets the obligation off only if its package holds a file that these globs cover. */
    ifPackageHas: string[];
    /** The first command with `{path}`, if there is one. */
    template?: string;
    /** For a package's rule: the folder that its commands are written for. */
    folder?: string;
}
/** `requireCommand`: one of these commands has to run, and pass, after the last change. We never run it ourselves. */
export declare const requireCommand: ConditionKind<Check>;
export {};

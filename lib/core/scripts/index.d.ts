/** Which command lines a project's script stands for. It looks one level deep, and runs nothing. */
import { type Command } from '../shell/command.ts';
import { type Script, type ScriptFiles } from './script.ts';
export type { Script, ScriptFiles };
/**
 * The scripts that a command runs, one after the other: it passes only if all do. Empty if it runs none that we
 * can read. `folder` is where the command works, from the worktree's root, with `-C` and its like applied.
 * A word or a whole line that cannot be known is `${UNKNOWN}`.
 */
export declare function scriptsRunBy(command: Command, folder: string, files: ScriptFiles): Promise<Script[]>;
/** Whether a command hands its work to a script of the project, whether or not we can read that script. */
export declare function runsScripts(command: Command): boolean;

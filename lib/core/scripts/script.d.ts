import { type Command, type CommandArguments, type Word } from '../shell/command.ts';
export interface Script {
    /** One bash command line whose exit status is the script's. */
    text: string;
    /** Where it runs: from the worktree's root, with `/`, and `.` for the root. */
    folder: string;
    /** The targets or recipes that are done once this script has passed, each as the command that asks for it. */
    goals?: string[];
}
export interface ScriptFiles {
    /** The path is from the worktree's root. `false` if there is no such file, and nothing if that cannot be known. */
    read(path: string): Promise<string | false | undefined>;
    /** The names of a folder's subfolders. Empty if they cannot be known. */
    folders(path: string): Promise<string[]>;
}
/** It may throw, which means that the scripts cannot be read. */
export type ScriptReader = (command: Command, folder: string, files: ScriptFiles) => Promise<Script[]>;
/** Stands for a text that we cannot know. A shell's parser takes it for a variable. */
export declare const UNKNOWN = "${UNKNOWN}";
/** The cost of one target, recipe or included file, so that a reading follows at most 400 of them. */
export declare const STEP: number;
export declare const knownText: ({ value, isOpen }: Word) => string;
export declare const quoted: ({ value, isOpen }: Word) => string;
/** A path from the worktree's root. It throws if the path is unknown or leads outside. */
export declare function below(folder: string, spelled: string): string;
/** The first file of these names in the folder, or else in the nearest folder above if `climbs`. */
export declare function findFile(names: string[], folder: string, files: ScriptFiles, climbs?: boolean): Promise<Script | undefined>;
/** Parts a command after so many operands: the program's own arguments, and the words that it hands on. */
export declare function splitAfter({ name, args }: Command, count: number): [CommandArguments, Word[]];
/** Notes that the scripts so far amount to a goal, as `make lint` is one for `make check`. */
export declare function noteGoal(scripts: Script[], program: string, name: string): void;
/** Ends a reading that grows out of bounds, as with variables that each use the one before twice. */
export declare function budget(): (cost: number) => void;
/** A recipe's text, as bash would run it if started like `shell`, such as `bash -eo pipefail -c`. */
export declare function underShell(shell: string, text: string): string;
/** A line of a recipe, without the signs at its start. A `-` there says that it may fail. */
export declare function recipeLine(shell: string, line: string, mayFail?: boolean): string[];

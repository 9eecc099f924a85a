/** What a shell remembers from one command to the next: its folder, its variables and its options. */
import type * as bash from 'unbash';
import { type Command, type Word } from './command.ts';
import { type Environment } from './environment.ts';
export interface Shell {
    folder?: string;
    formerFolder?: string;
    /** What `pushd` has put aside, the latest last. */
    stack?: readonly (string | undefined)[];
    variables: Map<string, string>;
    environment?: Environment;
    /** These three say whether `set -a`, `set -e` and `set -o pipefail` are on. */
    exportsAll?: boolean;
    stopsOnError?: boolean;
    hasPipefail?: boolean;
}
/**
 * Applies an assignment. If the assignment may not run, or its value is not plain, the variable is unknown from then
 * on.
 */
export declare function assign({ name, value, append, index }: bash.Assignment, { variables }: Shell, isUncertain?: boolean): void;
/** Without `isExported`, a variable is exported only if it was before, or if it is assigned under `set -a`. */
export declare function declare(texts: string[], shell: Shell, isExported?: boolean): void;
export declare function changeFolder(shell: Shell, how: 'cd' | 'pushd' | 'popd', target: Word): void;
/** Applies what a built-in command, such as `cd`, `set` or `export`, changes in the shell. */
export declare function follow(command: Command, shell: Shell): void;
/** The folder that a program takes its own paths from, as after `git -C sub`. */
export declare const workFolderOf: (command: Command) => string | undefined;

import type { Workspace } from '../events/workspace.ts';
import { type Act } from '../tools/tool.ts';
import { type Command, type Word } from './command.ts';
/** Whether the command surely leaves the work tree as it is, redirects included. */
export declare const isReadOnly: (command: Command) => boolean;
/** A command's folder or path, with the call's `workdir` before it and the home folder filled in. */
export declare function spelledIn(workdir: string, folder: string | undefined, word: Word): string | undefined;
/**
 * Yields what the commands do to files. Apply each act to the workspace before asking for the next, since a command
 * can use what an earlier one made.
 */
export declare function actsOfCommands(commands: readonly Command[], workdir: string, workspace: Workspace): AsyncGenerator<Act>;

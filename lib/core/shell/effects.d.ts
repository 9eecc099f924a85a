import type { Workspace } from '../events/workspace.ts';
import { type Act } from '../tools/tool.ts';
import { type Command, type Word } from './command.ts';
/** Whether the command leaves the work tree as it is, whatever is in it. */
export declare const isReadOnly: (command: Command) => boolean;
/** A command's folder or path, with the call's `workdir` before it and the home folder filled in. */
export declare function spelledIn(workdir: string, folder: string | undefined, word: Word): string | undefined;
/** Each act is to be applied to the workspace before the next is asked for, since a command can use what an earlier one made. */
export declare function actsOfCommands(commands: readonly Command[], workdir: string, workspace: Workspace): AsyncGenerator<Act>;

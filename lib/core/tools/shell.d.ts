import type { Workspace } from '../events/workspace.ts';
import { type Command } from '../shell/command.ts';
import { type Arguments, type Tool } from './tool.ts';
export declare const workdirOf: (args: Arguments) => string;
/** Where a command runs, as a call would spell that, if it is known. */
export declare const spelledFolderOf: (command: Command, args: unknown) => string | undefined;
/** The folder that a command runs in, as a path of the project. */
export declare const folderOfCommand: (command: Command, args: unknown, workspace: Workspace) => string | undefined;
export declare const bash: Tool;
export declare const pwsh: Tool;
export declare const terminalSend: Tool;

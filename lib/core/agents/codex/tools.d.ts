import { type RecordedCall } from '../../history/recorded.ts';
import type { Call } from '../../session/world.ts';
import { type Arguments } from '../../tools/tool.ts';
import type { CallEnd } from '../hooked.ts';
type ToolCall = Pick<Call, 'tool' | 'args'>;
/** In code mode the model writes a script, and the script makes the calls. */
export declare const isInScript: (id: string) => boolean;
/** `folder` is any folder of the session. On Windows the shell is PowerShell, though hooks are told `Bash`. */
export declare function callOf(name: string, args: Arguments, folder: string): ToolCall;
export type AskedCall = Pick<RecordedCall, 'tool' | 'args' | 'cwd'>;
/** A recording has no second call for a patch in a shell line, so the line stands for the patch. */
export declare function recordedCallOf(name: string, args: Arguments, folder: string): AskedCall;
/** Reads a `CommandExecution` item. A command that Codex could not start, or has killed, has the code -1. */
export declare function endOfCommand(item: Arguments): Pick<CallEnd, 'outcome' | 'output'>;
/** The patch that would make the changes of a `FileChange` item. */
export declare function patchOf(changes: unknown): ToolCall;
export {};

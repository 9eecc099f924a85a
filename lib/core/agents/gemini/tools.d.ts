import type { Call } from '../../session/world.ts';
import { type Arguments } from '../../tools/tool.ts';
import type { CallEnd } from '../hooked.ts';
export interface CallSurroundings {
    cwd?: string;
    /** The server and its own name for the tool, if the tool is an MCP server's. */
    mcp?: (string | undefined)[];
    /** Takes a path as the call spells it. */
    exists(path: string): boolean;
}
export declare function callOf(name: string, input: Arguments, around: CallSurroundings): Pick<Call, 'tool' | 'args' | 'mayStray'>;
type Result = Omit<CallEnd, 'moment' | 'id'>;
/** For a call that gave no error. `text` is what the model is told, and `display` is what the user is shown. */
export declare function resultOf(name: string, text: string, display: unknown): Result;
export {};

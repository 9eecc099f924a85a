/** Lets a command entry name a tool's call, as in `requireFirst: tool:skill testing`. */
import { type Event } from '../events/event.ts';
import type { Workspace } from '../events/workspace.ts';
/** The call as a command whose operands are the call's strings. Nothing unless some rule's entry names its tool. */
export declare function callAsCommand(toolName: string, args: unknown, workspace: Workspace): Event[];

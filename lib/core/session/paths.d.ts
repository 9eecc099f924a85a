/** Gives the model each path rule with its first read of a matching file, and before its first change to one. */
import type { Event } from '../events/event.ts';
import type { Notice } from '../render/notices.ts';
import type { Context } from './context.ts';
import type { ReplyWatch } from './reply.ts';
/** Sends the path rules for a call's files. It gives a cause to deny the call if it would change one of them. */
export declare function givePathRules(context: Context, events: readonly Event[]): Promise<Notice | undefined>;
/** Pauses a reply as soon as it names a file to change whose rules the model has not seen. */
export declare function watchPaths(context: Context, cwd?: string): ReplyWatch | undefined;

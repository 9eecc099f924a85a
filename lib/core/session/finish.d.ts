import { type Violation } from '../judge/redact.ts';
import type { Context } from './context.ts';
import type { Awaited, Ruling } from './world.ts';
/** What a turn that ends with `lastReply` leaves undone. Without a reply, it gives all that is owed, whenever due. */
export declare function owedFor(context: Context, lastReply?: string): Promise<Violation[]>;
export declare function ruleOnFinish(context: Context, lastReply: string, awaited?: Awaited): Promise<Ruling>;

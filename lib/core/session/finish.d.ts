import { type Violation } from '../judge/redact.ts';
import type { Context } from './context.ts';
import type { Awaited, Ruling } from './world.ts';
/** What is left undone by a turn that ends with `lastReply` or, without one, all that is owed at any time. */
export declare function owedFor(context: Context, lastReply?: string): Promise<Violation[]>;
export declare function ruleOnFinish(context: Context, lastReply: string, awaited?: Awaited): Promise<Ruling>;

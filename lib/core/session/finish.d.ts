import { type Violation } from '../judge/redact.ts';
import type { Context } from './context.ts';
import { type Period } from './past.ts';
import type { Ruling } from './world.ts';
/** What this turn has left undone or, for the whole session, all that is owed at any time. */
export declare function owedFor(context: Context, period: Period): Promise<Violation[]>;
export declare function ruleOnFinish(context: Context): Promise<Ruling>;

/** `/rules forgive`: the user lets the agent's work so far stand. The rules still hold for what comes after. */
import type { StreamRule } from '../rules/rule.ts';
import type { Context } from './context.ts';
export declare function forgive(context: Context, countsRule: (rule: StreamRule) => boolean): Promise<void>;

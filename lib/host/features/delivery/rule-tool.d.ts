import type { Context } from '@deepseek-ai/cordis';
import type { Shared } from '../../shared.ts';
/** Offers the `rule` tool to the agents whose block lists rules, and to no other. */
export declare function offerRuleTool(ctx: Context, shared: Shared): void;

import type { Context } from '@deepseek-ai/cordis';
import type { Shared } from '../sessions.ts';
/** `/rules` and `/omfg`. Neither starts a turn. */
export declare const commands: {
    name: string;
    inject: string[];
    apply(ctx: Context, shared: Shared): void;
};

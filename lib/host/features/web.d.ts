import type { Context } from '@deepseek-ai/cordis';
import type { Shared } from '../shared.ts';
/** Answers our part of the web page, in a profile that serves one. */
export declare function web(ctx: Context, shared: Shared): void;

import type { Context } from '@deepseek-ai/cordis';
import type { Shared } from '../../shared.ts';
/** Runs the hooks that the profile's config names. Nothing else can name one. */
export declare function hooks(ctx: Context, shared: Shared): Promise<void>;

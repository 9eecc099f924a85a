import type { Context } from '@deepseek-ai/cordis';
import type { Shared } from '../shared.ts';
import type { SessionState } from './sessions.ts';
/** `paths` are from the root. It gives whether the agent has more rules now. */
export declare function enterPackages(ctx: Context, { config, platform }: Shared, state: SessionState, paths: Iterable<string>): Promise<boolean>;

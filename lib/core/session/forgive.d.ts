import type { Context } from './context.ts';
export declare function forgive(context: Context, name?: string): Promise<void>;

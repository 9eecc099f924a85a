import type { Context } from './context.ts';
export declare function recover(context: Context): Promise<void>;

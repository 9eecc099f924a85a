import type { Context } from './context.ts';
import type { Watch } from './state.ts';
/** The user may work before the driver starts again, so a call that is cut off answers only for the files that it names. */
export declare function recoverablePart(context: Context, watch: Watch): Watch;
export declare function countUnnamedChanges(context: Context, id: string): Promise<number>;
export declare function recover(context: Context): Promise<void>;

import type { Context } from './context.ts';
import type { Watch } from './state.ts';
/**
 * The part of a watch that covers the files which its call names. A call that was cut off is blamed for no other
 * file, since the user may work before the driver starts again.
 */
export declare function recoverablePart(context: Context, watch: Watch): Watch;
export declare function countUnnamedChanges(context: Context, id: string): Promise<number>;
export declare function recover(context: Context): Promise<void>;

import type { Notice } from '../render/notices.ts';
import type { ReadCall } from './before.ts';
import type { Context } from './context.ts';
/** The cause to deny a call that commits or pushes, if there is one. */
export declare function holdBack(context: Context, { footprint }: ReadCall): Promise<Notice | undefined>;

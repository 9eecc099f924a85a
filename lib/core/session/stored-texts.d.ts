import type { Context } from './context.ts';
import type { Work } from './state.ts';
import type { Store } from './world.ts';
export declare const isCopy: (name: string) => boolean;
/** The work as it is stored, and the text of each copy that it needs, by the copy's name. */
export declare function withoutTexts({ books }: Context, work: Work): {
    work: Work;
    copies: Map<string, string>;
};
/** A version whose copy is damaged, or whose blob git has dropped, stays without its text. */
export declare function withTexts(context: Context, work: Work, store: Store): Promise<Work>;
/** A baseline that was read from the disk needs no copy if `HEAD` has the same text. */
export declare function findBaselinesInGit(context: Context): Promise<void>;

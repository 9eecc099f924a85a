import type { Context } from './context.ts';
import type { Work } from './state.ts';
import type { Store } from './world.ts';
export declare const isCopy: (name: string) => boolean;
/**
 * The work as it is stored, and the copies that it needs, by name. A copy that is unread comes without its text.
 * `copiesAll` also copies what git has, which spares each later process a call to git.
 */
export declare function withoutTexts(context: Context, work: Work, copiesAll: boolean): {
    work: Work;
    copies: Map<string, string | undefined>;
};
/**
 * A copy is read when its text is first asked for, since most steps need none of a long session's texts.
 * A version whose copy is damaged, or whose blob git has dropped, stays without its text.
 */
export declare function withTexts(context: Context, work: Work, store: Store): Promise<Work>;
/** The same work with every copy read, so that the next save decides anew what to copy, and into which store. */
export declare const withAllRead: (work: Work) => Work;
/** A baseline that was read from the disk needs no copy if `HEAD` has the same text. */
export declare function findBaselinesInGit(context: Context): Promise<void>;

import type { Context } from './context.ts';
import type { Work } from './state.ts';
import type { Store } from './world.ts';
export interface LoadOptions {
    /** The store of the session that this one was forked from. It is read if this session has no state yet. */
    origin?: Store;
    /** The agent has made calls before, so the user is told if there is no state. */
    hasWorked?: boolean;
}
/** Another session's work as it is stored, without its texts. Nothing if it cannot be used. */
export declare function storedWork(store: Store): Work | undefined;
export declare class Keeper {
    private readonly context;
    /** The store holds a state, which has to be kept up to date even if no rule needs it now. */
    private hasState;
    /** The store holds a state that could not be loaded, and a newer release may still want it. */
    private holdsUnusable;
    private hasFailed;
    private isDue;
    /** The driver is a new process at each step, and saves once before it exits. */
    isStepwise: boolean;
    constructor(context: Context);
    /** Only rules about files, and obligations, can leave something owed. */
    get isNeeded(): boolean;
    /** Writes nothing, so a session that is only looked at leaves the store as it was. */
    load({ origin, hasWorked }: LoadOptions): Promise<void>;
    /** A watch's picture holds every uncommitted file. Unless `isWhole`, only what a restart can use of it is stored. */
    save({ isWhole }?: {
        isWhole?: boolean | undefined;
    }): boolean;
    /** Saves once the caller's work is done, unless another save comes first. */
    saveSoon(): void;
    private read;
    private tell;
}

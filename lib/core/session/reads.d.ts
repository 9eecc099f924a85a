import type { Event } from '../events/event.ts';
import type { Reads } from '../events/past.ts';
import type { Worktree } from '../git/worktrees.ts';
import type { Context } from './context.ts';
import { type Watch } from './state.ts';
import type { CallOutcome } from './world.ts';
type Shown = NonNullable<Watch['shows']>[number];
/** The files that the model will know once a call has run, as far as some rule asks for them. */
export declare function filesShownBy(context: Context, events: readonly Event[]): Promise<Shown[]>;
export declare function noteReads({ state, work }: Context, { shows }: Watch, outcome: CallOutcome): void;
export declare function readsIn(context: Context, tree: Worktree): Reads;
export {};

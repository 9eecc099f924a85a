import type { CallRuling } from './before.ts';
import type { Context } from './context.ts';
import { type Watch } from './state.ts';
import type { CallOutcome } from './world.ts';
export declare function close(context: Context, watch: Watch): Promise<void>;
/** Judges what background jobs have changed since the last look. */
export declare function catchUp(context: Context, { goesOn }?: {
    goesOn?: boolean | undefined;
}): Promise<unknown>;
export declare function beginCall(context: Context, ruling: CallRuling): Promise<void>;
/** Says whether the call bears on what is owed, as a call that only reads does not. */
export declare function endCall(context: Context, id: string, outcome: CallOutcome, output: string): Promise<boolean>;

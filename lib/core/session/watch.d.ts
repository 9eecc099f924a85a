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
/**
 * Closes a call's watch and judges its changes. Gives whether the state needs saving, which a plain read does not
 * call for.
 */
export declare function endCall(context: Context, id: string, outcome: CallOutcome, output: string): Promise<boolean>;

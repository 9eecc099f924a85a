import type { CallRuling } from './before.ts';
import type { Context } from './context.ts';
/** Updates the debts for a call that is about to run, since the call may stash the work, mend it or meet a rule. */
export declare function updateDebtsBefore(context: Context, ruling: CallRuling): Promise<void>;
export declare function settle(context: Context, isFinish: boolean): Promise<void>;

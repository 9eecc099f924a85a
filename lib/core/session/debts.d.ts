import type { CallRuling } from './before.ts';
import type { Context } from './context.ts';
/** Notes what a call that is about to run shows of the debts. */
export declare function updateDebtsBefore(context: Context, ruling: CallRuling): Promise<void>;
export declare function settle(context: Context, isFinish: boolean): Promise<void>;

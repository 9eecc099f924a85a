import { Ledger } from '../../core/judge/ledger.ts';
import type { SessionState } from './sessions.ts';
/** What the model has been shown. With `duringCalls`, the reply whose calls are running does not count yet. */
export declare function shownLedger({ agent, turn }: SessionState, duringCalls: boolean): Ledger;
/** What waits to be shown. */
export declare const waitingLedger: ({ outbox }: SessionState) => Ledger;

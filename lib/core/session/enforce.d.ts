/** Gives `decide` what it needs to know of a session, keeps the turn's counts, and makes notices of decisions. */
import type { Response } from '../../contract.ts';
import { type Decision, type Moment } from '../judge/decide.ts';
import { type Violation } from '../judge/redact.ts';
import type { Enforcement, Notice } from '../render/notices.ts';
import type { Context } from './context.ts';
import { type State } from './state.ts';
export declare const MAX_DENIALS = 10;
export declare function decideOn({ state, defaults }: Context, violations: Violation[], moment: Moment): Decision;
export declare function interrupt(context: Context, violations: Violation[], keptReply?: string): Notice;
/** All denials in one reply count once, since the model has had no chance to learn in between. */
export declare function countDenial({ turn: { denied }, replies }: State, rule: string): void;
/**
 * Denies a call, and gives the cause. A program that made the call can swallow the cause, so each rule is also sent
 * as a notice.
 */
export declare function deny(context: Context, outcome: Response, violations: Violation[], held?: Pick<Enforcement, 'isPush' | 'source'>): Notice;
/** Sends the reminders and let-through notices about an output that is not stopped. */
export declare function letPass(context: Context, decision: Decision): void;
export declare function reportUnjudged(context: Context, violations: Violation[]): void;

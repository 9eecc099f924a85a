import type { Event } from '../../../core/events/event.ts';
import type { Moment } from '../../../core/judge/decide.ts';
import type { Finding } from '../../../core/judge/finding.ts';
import type { SessionState } from '../../session/sessions.ts';
import type { Enforcer } from './enforcer.ts';
/** The reply to a request. One that has been answered before is not made again. */
export declare function askModel({ ctx, shared, state }: Enforcer, request: string): Promise<string>;
/**
 * The findings, with each open question answered. If only reminders hang on the answers, those are left out
 * here and sent when they come. Nothing is asked about an output that is stopped anyway, or for a used-up rule.
 */
export declare function withAnswers(enforcer: Enforcer, findings: Finding[], output: readonly Event[], moment: Moment): Promise<Finding[]>;
export declare function awaitVerdicts({ judging }: SessionState): Promise<void>;

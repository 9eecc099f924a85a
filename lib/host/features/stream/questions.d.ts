import type { Event } from '../../../core/events/event.ts';
import type { Moment } from '../../../core/judge/decide.ts';
import type { Finding } from '../../../core/judge/finding.ts';
import { type Model } from '../../../core/judge/questions.ts';
import type { SessionState } from '../../session/sessions.ts';
import type { Enforcer } from './enforcer.ts';
export declare const modelOf: (enforcer: Enforcer) => Model;
/**
 * The findings, with each open question answered. If only reminders hang on the answers, those are left out
 * here and sent when they come. Nothing is asked about an output that is stopped anyway, or for a used-up rule.
 */
export declare function withAnswers(enforcer: Enforcer, findings: Finding[], output: readonly Event[], moment: Moment): Promise<Finding[]>;
export declare function awaitVerdicts({ judging }: SessionState): Promise<void>;

import type { Event } from '../events/event.ts';
import type { Moment } from '../judge/decide.ts';
import type { Finding } from '../judge/finding.ts';
import { type Model } from '../judge/questions.ts';
import type { Context } from './context.ts';
export declare function modelOf({ world, rules, state, work }: Context): Model;
/**
 * The findings, with each open question answered. If only reminders hang on the answers, the call does not wait
 * for them. Nothing is asked about an output that is stopped anyway, or for a rule that is used up.
 */
export declare function withAnswers(context: Context, findings: Finding[], output: readonly Event[], moment: Moment): Promise<Finding[]>;

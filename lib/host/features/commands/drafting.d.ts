import { type Draft } from '../../../core/draft/review.ts';
import type { SessionRules } from '../../../core/session-rules.ts';
import type { Invocation } from './invocation.ts';
/** Has the model draft a rule, and sends each failed draft back with the reason. */
export declare function draftRule(invocation: Invocation, { book }: SessionRules, complaint: string): Promise<Draft>;

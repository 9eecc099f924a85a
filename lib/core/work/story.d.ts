/** Judges a few steps that nobody takes, such as a rule's example, as one turn of an agent. */
import { type Event } from '../events/event.ts';
import type { Finding } from '../judge/finding.ts';
import type { Rulebook } from '../judge/rulebook.ts';
import type { Step } from '../rules/rule.ts';
export declare function judgeSteps(book: Rulebook, steps: readonly Step[]): Promise<Finding[]>;
/** What would be owed, at any time, if these events were all that an agent did. */
export declare function judgeAsAllThereIs(book: Rulebook, events: readonly Event[]): Promise<Finding[]>;

/**
 * 0.1.0 and 0.2.0 stored frames with no `outcome` or `caught`, so this file recovers both from the sentences of those
 * releases. It never has to follow a change in today's wording.
 */
import type { Frame } from './contract.ts';
export declare function readOldFrame({ reason, rule, text }: Omit<Frame, 'outcome' | 'caught'>, summary: string): Pick<Frame, 'outcome' | 'rule' | 'caught' | 'topic' | 'facts'>;
/** In those releases an approved call left no frame, only the host's record of the question. Today's starts otherwise. */
export declare const rulesOfOldApproval: (question: string) => string[];

import type { Problem } from '../problem.ts';
import type { AstQuery, Condition, StreamRule } from '../rules/rule.ts';
import type { Channel } from './target.ts';
interface Base {
    rule: StreamRule;
    condition: Condition<AstQuery>;
    channel: Channel;
}
/** A condition that holds. For a glob, `text` is the file's path; for `when` alone, it is empty. */
export interface Hit extends Base {
    type: 'regex' | 'ast' | 'glob' | 'when';
    start: number;
    end: number;
    text: string;
}
/** A condition on which there is no verdict. */
export interface Unjudged extends Base {
    type: 'unjudged';
    /** `costly`: the pattern is to blame, and will be again. */
    cause: 'costly' | 'failed';
    reason: string;
}
export type Finding = Hit | Unjudged;
export declare const isHit: (finding: Finding) => finding is Hit;
export declare const NO_FINDINGS: readonly Finding[];
export declare const conditionText: ({ value }: Condition<AstQuery>) => string;
export declare function problemOf({ rule, condition, reason }: Unjudged): Problem;
/** The hits of a new text, less those whose matched string the old text had as often. */
export declare function newSince(old: Finding[], current: Finding[]): Finding[];
export {};

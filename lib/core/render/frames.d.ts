import type { Rule } from '../rules/rule.ts';
export type Reason = 'rule_violation' | 'unfinished' | 'path_match' | 'user_request';
export interface Frame {
    tag: 'system-interrupt' | 'system-reminder';
    reason: Reason;
    rule: Rule;
    /** Why the model gets the rule now. */
    lead: string;
    /** Goes after the body, and is the first to be cut. */
    appendix?: string;
}
/** A frame's attributes. The path tells a global rule from a project's of the same name. */
export declare const frameKey: (reason: Reason, { name, path }: Rule) => string;
/** The keys of the frames in one of our messages. */
export declare const framesIn: (text: string) => string[];
/** Text between tags, escaped and cut to `maxBytes`. The tags are kept even if they alone are over. */
export declare function wrap(tag: string, attributes: string, text: string, maxBytes: number): string;
export declare function renderFrame({ tag, reason, rule, lead, appendix }: Frame, maxBytes: number): string;
/** The leading frames that fit in `maxBytes` together, and `atLeast` so many. */
export declare function fitFrames(frames: string[], maxBytes: number, atLeast?: number): {
    text: string;
    count: number;
};

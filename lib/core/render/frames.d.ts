/** Writes frames. The attributes hold the data, which `read-frames.ts` reads back, and the text is for the model. */
import type { Caught, Frame, CardOutcome } from '../../contract.ts';
import type { Rule } from '../rules/rule.ts';
export type Reason = 'rule_violation' | 'unfinished' | 'path_match' | 'user_request';
interface RuleFrame {
    tag: 'system-interrupt' | 'system-reminder';
    /** Without a reason, the frame names the rule and leaves out its body. */
    reason?: Reason;
    rule: Rule;
    outcome?: CardOutcome;
    caught?: Caught[];
    isPush?: boolean;
    /** Why the model gets the rule now. */
    lead: string;
    /** A text that goes after the rule's body, and is the first to be cut. */
    appendix?: string;
}
export declare const MAX_PLACES = 10;
/** The most that JSON in attributes may take of a frame, so that it never crowds out the rule. */
export declare const DATA_SHARE: number;
/**
 * A digest that changes with the rule's text and with what the rule applies to, but not when a key moves to another
 * line.
 */
export declare function versionOfRule({ body, globs, stream }: Rule): string;
/** The path tells a global rule from a project's of the same name. */
export declare const keyOfFrame: ({ reason, rule, path }: Pick<Frame, 'reason' | 'rule' | 'path'>) => string;
export declare const frameKey: (reason: Reason, { name, path }: Rule) => string;
/** The keys of the frames in one of our messages. */
export declare const framesIn: (text: string) => string[];
/** An object is written as JSON, between single quotes so that its own quotes need no escapes. */
export declare const attributesOf: (values: Record<string, string | object | undefined>) => string;
/** Text between tags, escaped and cut to `maxBytes`. The tags are kept even if they alone are over. */
export declare function wrap(tag: string, attributes: string, text: string, maxBytes: number): string;
export declare function renderFrame(frame: RuleFrame, maxBytes: number): string;
/** The leading frames that fit in `maxBytes` together. The first `atLeast` frames are kept even if they do not fit. */
export declare function fitFrames(frames: string[], maxBytes: number, atLeast?: number): {
    text: string;
    count: number;
};
export {};

import type { StreamRule } from '../rules/rule.ts';
import { type Finding } from './finding.ts';
import type { Check, Matcher } from './matcher.ts';
import type { Channel } from './target.ts';
/** Lets a caller leave out rules, or single conditions, that it has no use for. */
export type Wants = (rule: StreamRule, condition?: Check) => boolean;
/**
 * One text as it streams. It reports what matches whatever the file: whether a rule applies to that
 * file is for the caller to say, since a call may name its file last.
 */
export declare class TextWatcher {
    readonly channel: Channel;
    text: string;
    private halfCharacter;
    private readonly matcher;
    private readonly wants;
    private readonly patterns;
    private readonly scanner;
    constructor(matcher: Matcher, channel: Channel, wants: Wants);
    push(piece: string): readonly Finding[];
    /** Ends the text, and reports what that settles at once. */
    close(): readonly Finding[];
    /** Ends the text, and reports all that is left. */
    end(paths: readonly string[]): Promise<Finding[]>;
    /** Whether it is quick to tell that the pattern behind a finding has no match in another text. */
    isAbsentFrom(otherText: string, { condition }: Finding): boolean;
    /** For an edit whose text has `findings`: those that are the edit's own doing. */
    addedSince(oldText: string, findings: readonly Finding[], paths: readonly string[]): Promise<Finding[]>;
    private report;
}

import { isFirstHalf } from '../text.js';
import { newSince, NO_FINDINGS } from './finding.js';
import { Scanner } from '../regex/scanner.js';
import { findPatterns, findQueries, regexFindings } from './whole-text.js';
/**
 * One text as it streams. It reports what matches whatever the file: whether a rule applies to that
 * file is for the caller to say, since a call may name its file last.
 */
export class TextWatcher {
    channel;
    text = '';
    halfCharacter = '';
    matcher;
    wants;
    patterns;
    scanner;
    constructor(matcher, channel, wants) {
        this.matcher = matcher;
        this.channel = channel;
        this.wants = wants;
        this.patterns = matcher.patternsFor(channel, (check) => wants(check.rule, check));
        this.scanner = this.patterns.length > 0 ? new Scanner(matcher.set, this.patterns) : undefined;
    }
    push(piece) {
        this.text += piece;
        // A match that ended on the first half of a character could not be quoted whole.
        const ready = this.halfCharacter + piece;
        this.halfCharacter = isFirstHalf(ready, ready.length - 1) ? ready.slice(-1) : '';
        return this.report(this.scanner?.push(this.halfCharacter ? ready.slice(0, -1) : ready));
    }
    /** Ends the text, and reports what that settles at once. */
    close() {
        const rest = this.halfCharacter;
        this.halfCharacter = '';
        return this.report(this.scanner?.close(rest));
    }
    /** Ends the text, and reports all that is left. */
    async end(paths) {
        const rest = this.report(await this.scanner?.end(this.halfCharacter));
        return [...rest, ...(await findQueries(this.matcher, this.channel, paths, this.text, this.wants))];
    }
    /** Whether it is quick to tell that the pattern behind a finding has no match in another text. */
    isAbsentFrom(otherText, { condition }) {
        const scanner = new Scanner(this.matcher.set, this.patterns.filter((index) => this.matcher.patterns[index] === condition));
        return scanner.close(otherText).length === 0 && scanner.isDone;
    }
    /** For an edit whose text has `findings`: those that are the edit's own doing. */
    async addedSince(oldText, findings, paths) {
        const { matcher, channel } = this;
        const suspects = new Set(findings.map(({ condition }) => condition.value));
        const rules = new Set(findings.map(({ rule }) => rule));
        const patterns = this.patterns.filter((index) => suspects.has(matcher.patterns[index]?.value ?? ''));
        const everyMatch = async (text) => [
            ...(await findPatterns(matcher, channel, patterns, text)),
            ...(await findQueries(matcher, channel, paths, text, (rule) => rules.has(rule))),
        ];
        return newSince(await everyMatch(oldText), await everyMatch(this.text));
    }
    report(outcomes) {
        return outcomes?.length ? regexFindings(this.matcher, this.channel, outcomes, this.text) : NO_FINDINGS;
    }
}

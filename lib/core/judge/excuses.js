import { kindOf } from '../conditions/index.js';
import { isMatch } from '../conditions/kind.js';
import { addedExceptions, exceptionsIn, keyOfException, lineAround, mayHaveException, } from '../events/exceptions.js';
import { visibleStart } from '../excerpt.js';
import { matchedText } from './finding.js';
/** The findings, less the matches that a comment in the file excuses. */
export function withoutExcused(event, findings) {
    const { text = '', exceptions: policy, type } = event;
    if (!policy || type !== 'change' || findings.length === 0 || !mayHaveException(text))
        return findings;
    const added = new Set(addedExceptions(event).map(keyOfException));
    const lineOf = (hit) => hit.span && lineAround(text, visibleStart(hit.span.start, matchedText(hit)));
    const hits = findings
        .filter(isMatch)
        .filter(({ condition, within }) => !kindOf(condition).isAboutPaths && within === undefined);
    // The rule's name or the reason may match too.
    const isBeforeComment = (hit) => !mayHaveException(text.slice(lineOf(hit)?.start, hit.span?.end ?? 0));
    const matchedLines = new Set(hits.filter(isBeforeComment).map((hit) => `${hit.rule.path} ${lineOf(hit)?.start}`));
    /** A comment at the end of a line with a match is used up there. What a whole file lacks, one anywhere excuses. */
    function placesFor(hit) {
        const own = lineOf(hit);
        if (!own)
            return text;
        const above = own.start > 0 ? lineAround(text, own.start - 1) : own;
        return text.slice(matchedLines.has(`${hit.rule.path} ${above.start}`) ? own.start : above.start, own.end);
    }
    const excused = new Set(hits.filter((hit) => exceptionsIn(placesFor(hit)).some((one) => one.name === hit.rule.name && policy.counts(hit.rule, one, added.has(keyOfException(one))))));
    for (const { rule } of excused)
        policy.onExcused?.(rule);
    return findings.filter((finding) => !excused.has(finding));
}

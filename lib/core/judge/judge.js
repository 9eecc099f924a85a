/**
 * The one way to a verdict. A rulebook and a finished event go in, and findings come out: each new match, and
 * each condition that could not be judged. `redact` then makes them fit to show, and `decide` says what to do.
 */
import { isMatch } from '../conditions/kind.js';
import { withRole } from '../rules/stream.js';
import { byRule } from './finding.js';
import { find, newMatches } from './matches.js';
import { unmetObligations } from './obligations.js';
const changesOnlyBlanks = ({ before, text }) => before !== undefined && before.replace(/\s+/g, '') === text?.replace(/\s+/g, '');
/** What a rule with a question has found only decides that the question is to be asked. */
async function withQuestions(book, event, findings) {
    const results = [];
    for (const [rule, own] of byRule(findings)) {
        const [condition] = withRole(rule.stream, 'asks');
        if (condition && changesOnlyBlanks(event))
            continue;
        results.push(condition && own.some(isMatch)
            ? await find(book, event, [{ tester: book.testerOf(condition), conditions: [condition] }])
            : own);
    }
    return results.flat();
}
export async function judge(book, event, wants) {
    const { obliging, asking } = book;
    const firesByItself = (rule, condition) => !obliging.has(rule) && wants?.(rule, condition) !== false;
    const found = await newMatches(book, event, obliging.size > 0 ? firesByItself : wants);
    const findings = asking.size > 0 ? await withQuestions(book, event, found) : found;
    return event.past ? [...findings, ...(await unmetObligations(book, event, wants))] : findings;
}
/** For the events of one call. A rule that has fired on a file is not tried on that file again. */
export async function judgeAll(book, events, wants) {
    const findings = [];
    const firedOn = new Map();
    for (const event of events) {
        const fired = firedOn.get(event.paths[0]) ?? new Set();
        firedOn.set(event.paths[0], fired);
        const isWanted = wants?.(event);
        const found = await judge(book, event, fired.size === 0
            ? isWanted
            : (rule, condition) => !fired.has(rule) && isWanted?.(rule, condition) !== false);
        findings.push(...firstOfEachRule(found));
        for (const { rule } of found.filter(isMatch))
            fired.add(rule);
    }
    return findings;
}
/** Each rule's first hit or, if it has none, its first failure. */
export function firstOfEachRule(findings) {
    const firsts = new Map();
    for (const finding of findings) {
        const known = firsts.get(finding.rule);
        if (!known || (!isMatch(known) && isMatch(finding)))
            firsts.set(finding.rule, finding);
    }
    return [...firsts.values()];
}

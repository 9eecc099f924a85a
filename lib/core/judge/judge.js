/**
 * The one way to a verdict. A rulebook and a finished event go in, and findings come out: each new match, and
 * each condition that could not be judged. `redact` then makes them fit to show, and `decide` says what to do.
 */
import { kindOf } from '../conditions/index.js';
import { isMatch } from '../conditions/kind.js';
import { newMatches } from './new-matches.js';
import { only } from './rulebook.js';
const narrowersOf = ({ stream }) => stream.conditions.filter((condition) => kindOf(condition).narrows);
export async function find(book, event, batches) {
    // Last kind first: a syntax tree is built on another thread while the patterns run on this one.
    const testing = batches.toReversed().map(({ tester, conditions }) => tester.test(event, conditions));
    const results = (await Promise.all(testing.reverse())).flat();
    return results.map((result) => ({ ...result, rule: book.ruleOf(result.condition), event }));
}
/** Leaves out what the text had before a change. */
async function onlyNew(book, event, findings) {
    const suspects = new Set(findings.filter(isMatch).map(({ rule }) => rule));
    if (!event.before || suspects.size === 0)
        return findings;
    const earlier = { ...event, text: event.before, json: undefined };
    const batches = only(book.forEvent(earlier), (condition) => suspects.has(book.ruleOf(condition)));
    return newMatches(await find(book, earlier, batches), findings);
}
/** A rule's findings, if each of its narrowing conditions holds. They are asked in order, until one does not. */
async function narrow(book, rule, event, found, wants) {
    const standsAlone = !rule.stream.hasTrigger && !book.missOf(rule, event);
    if (!standsAlone && !found.some(isMatch))
        return found;
    let first;
    for (const condition of narrowersOf(rule)) {
        if (wants?.(rule, condition) === false)
            return [];
        const [finding] = await find(book, event, [{ tester: book.testerOf(condition), conditions: [condition] }]);
        if (!finding || !isMatch(finding))
            return finding ? [finding] : [];
        first ??= finding;
    }
    return standsAlone && first ? [first] : found;
}
export async function judge(book, event, wants) {
    const all = [...book.forPaths(event), ...book.forEvent(event)];
    const batches = wants ? only(all, (condition) => wants(book.ruleOf(condition), condition)) : all;
    const findings = await onlyNew(book, event, await find(book, event, batches));
    if (book.narrowed.size === 0)
        return findings;
    const narrowing = [...book.narrowed].map((rule) => narrow(book, rule, event, findings.filter((finding) => finding.rule === rule), wants));
    return [
        ...findings.filter(({ rule }) => !book.narrowed.has(rule)),
        ...(await Promise.all(narrowing)).flat(),
    ];
}
/** For the events of one call. A rule that has fired on a file is not tried on that file again. */
export async function judgeAll(book, events, wants) {
    const findings = [];
    for (const event of events) {
        const sameFile = findings.filter((finding) => isMatch(finding) && finding.event.paths[0] === event.paths[0]);
        const fired = new Set(sameFile.map(({ rule }) => rule));
        const isWanted = wants?.(event);
        const found = await judge(book, event, (rule, condition) => !fired.has(rule) && isWanted?.(rule, condition) !== false);
        findings.push(...firstOfEachRule(found));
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

/**
 * The one way to a verdict. A rulebook and a finished event go in, and findings come out: each new match, and
 * each condition that could not be judged. `redact` then makes them fit to show, and `decide` says what to do.
 */
import { kindOf } from '../conditions/index.js';
import { isMatch } from '../conditions/kind.js';
import { byRule } from './finding.js';
import { newMatchFinder } from './new-matches.js';
import { only } from './rulebook.js';
import { sparedTest } from './scope.js';
const narrowersOf = ({ stream }) => stream.conditions.filter((condition) => kindOf(condition).narrows);
export async function find(book, event, batches) {
    // Last kind first: a syntax tree is built on another thread while the patterns run on this one.
    const testing = batches.toReversed().map(({ tester, conditions }) => tester.test(event, conditions));
    const results = (await Promise.all(testing.reverse())).flat();
    return results.map((result) => ({ ...result, rule: book.ruleOf(result.condition), event }));
}
/** A rule's findings, if each of its narrowing conditions holds. They are asked in order, until one does not. */
async function narrow(book, rule, event, found, wants) {
    const standsAlone = !rule.stream.hasTrigger && event.effect !== 'delete' && !book.missOf(rule, event);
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
/** What holds of an event's text, whatever was there before. */
async function findNarrowed(book, event, all, wants) {
    const batches = wants ? only(all, (condition) => wants(book.ruleOf(condition), condition)) : all;
    const isSpared = sparedTest(event);
    const findings = (await find(book, event, batches)).filter((finding) => !isSpared(finding));
    if (book.narrowed.size === 0)
        return findings;
    const own = byRule(findings);
    const narrowing = [...book.narrowed].map((rule) => narrow(book, rule, event, own.get(rule) ?? [], wants));
    return [
        ...findings.filter(({ rule }) => !book.narrowed.has(rule)),
        ...(await Promise.all(narrowing)).flat(),
    ];
}
const mayBeOld = (finding) => isMatch(finding) && !finding.isNew;
/** Leaves out what the file had before a change. Only the rules that match now are tried on the old text. */
async function onlyNew(book, event, findings, before = event.before, paths = event.formerPaths ?? event.paths) {
    const { text = '' } = event;
    const suspects = new Set(findings.filter(mayBeOld).map(({ rule }) => rule));
    if (before === undefined || suspects.size === 0)
        return findings;
    const earlier = { ...event, paths, text: before, before: undefined, written: undefined, json: undefined };
    const had = byRule(await findNarrowed(book, earlier, book.forEvent(earlier), (rule) => suspects.has(rule)));
    const newAmong = newMatchFinder(before, text);
    return [...byRule(findings)].flatMap(([rule, own]) => {
        const old = had.get(rule) ?? [];
        const fresh = newAmong(old.filter(isMatch), own.filter(mayBeOld));
        // Without a verdict on the old text, there is no telling whether a match is new.
        const unknown = fresh.length > 0 && old.find((finding) => !isMatch(finding));
        return [...(unknown ? [{ ...unknown, event }] : fresh), ...own.filter((finding) => !mayBeOld(finding))];
    });
}
export async function judge(book, event, wants) {
    const findings = await findNarrowed(book, event, [...book.forPaths(event), ...book.forEvent(event)], wants);
    // Each earlier text is paired with all of the matches, since a pairing may take any of several that are alike.
    const others = await Promise.all((event.otherBefores ?? []).map((before) => onlyNew(book, event, findings, before, event.paths)));
    const sets = others.map((list) => new Set(list));
    return (await onlyNew(book, event, findings)).filter((finding) => !isMatch(finding) || sets.every((set) => set.has(finding)));
}
/** For the events of one call. A rule that has fired on a file is not tried on that file again. */
export async function judgeAll(book, events, wants) {
    const findings = [];
    const firedOn = new Map();
    for (const event of events) {
        const fired = firedOn.get(event.paths[0]) ?? new Set();
        firedOn.set(event.paths[0], fired);
        const isWanted = wants?.(event);
        const found = await judge(book, event, (rule, condition) => !fired.has(rule) && isWanted?.(rule, condition) !== false);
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

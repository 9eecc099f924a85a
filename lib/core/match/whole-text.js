import { reasonOf } from '../problem.js';
import { wholeCharacters } from '../text.js';
import { languageOf } from '../languages/index.js';
import { isHit } from './finding.js';
import { Scanner } from '../regex/scanner.js';
import { callFor, changesFile } from './tools.js';
import { applyWhen } from './when.js';
const COSTLY = 'the pattern backtracks too much on this text. Avoid nested repeats around a backreference, and huge counts.';
function hitsOf(type, check, channel, spans, text) {
    return spans
        .map((span) => wholeCharacters(text, span))
        .map(({ start, end }) => ({
        type,
        rule: check.rule,
        condition: check,
        channel,
        start,
        end,
        text: text.slice(start, end),
    }));
}
export function regexFindings(matcher, channel, outcomes, text) {
    return outcomes.flatMap(({ pattern, spans, gaveUp }) => {
        const check = matcher.patterns[pattern];
        if (!check)
            return [];
        const hits = hitsOf('regex', check, channel, spans, text);
        return gaveUp
            ? [
                ...hits,
                { type: 'unjudged', cause: 'costly', reason: COSTLY, rule: check.rule, condition: check, channel },
            ]
            : hits;
    });
}
/** Every match of some patterns in a finished text. */
export async function findPatterns(matcher, channel, patterns, text) {
    if (patterns.length === 0)
        return [];
    return regexFindings(matcher, channel, await new Scanner(matcher.set, patterns, true).end(text), text);
}
/** Every match of the AST conditions that apply to this file, in its finished source. */
export async function findQueries(matcher, channel, paths, text, wants) {
    const checks = changesFile(channel.action)
        ? matcher.checksForFile(channel, paths).queries.filter(({ rule }) => wants(rule))
        : [];
    const language = checks.length > 0 ? paths.map(languageOf).find(Boolean) : undefined;
    if (!language)
        return [];
    try {
        const found = await matcher.ast.find([...new Set(checks.map(({ value }) => value))], language, text, channel.action === 'edit');
        return checks.flatMap((check) => hitsOf('ast', check, channel, found.get(check.value) ?? [], text));
    }
    catch (error) {
        return checks.map((check) => ({
            type: 'unjudged',
            cause: 'failed',
            reason: reasonOf(error),
            rule: check.rule,
            condition: check,
            channel,
        }));
    }
}
/** The rules that any write or edit of this file breaks. */
export function findFiles(matcher, channel, paths) {
    if (!changesFile(channel.action))
        return [];
    return matcher.fileRules.flatMap((rule) => {
        const condition = matcher.fileCondition(rule, channel, paths);
        return condition
            ? [{ type: 'glob', rule, condition, channel, start: 0, end: 0, text: paths[0] ?? '' }]
            : [];
    });
}
/** Every finding in a finished text, where a watcher stops at each rule's first. `when` has not had its say. */
export async function findAll(matcher, channel, paths, text) {
    // The parse starts first, because it runs on another thread.
    const queries = findQueries(matcher, channel, paths, text, () => true);
    const matches = await findPatterns(matcher, channel, matcher.checksForFile(channel, paths).patterns, text);
    return [...findFiles(matcher, channel, paths), ...matches, ...(await queries)];
}
/** The verdict on a text that is given without its call. Patterns for raw JSON are tried on the call that would carry it. */
export async function judgeText(matcher, channel, paths, text) {
    const findings = await findAll(matcher, channel, paths, text);
    const raw = matcher.rawPatternsFor(channel, ({ rule }) => channel.source === 'tool' &&
        !matcher.missOf(rule, channel, paths) &&
        !findings.some((finding) => finding.rule === rule));
    const inJson = await findPatterns(matcher, channel, raw, JSON.stringify(callFor(channel, text, paths[0])));
    const located = inJson.map((finding) => isHit(finding) ? { ...finding, start: 0, end: text.length } : finding);
    return applyWhen(matcher, channel, paths, text, [...findings, ...located]);
}

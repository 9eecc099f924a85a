import { interrupts } from '../judge/policy.js';
import { conditionText, isHit } from '../match/finding.js';
import { judgeText } from '../match/whole-text.js';
import { isStreamRule } from '../rules/rule.js';
import { scopeText } from '../rules/scopes.js';
import { counted, printable } from '../text.js';
import { excerpt, locator, visibleStart } from './excerpt.js';
function whyNot(rule, { matcher }, { channel, paths }) {
    if (!isStreamRule(rule))
        return rule.disabledBy?.startsWith('agents:')
            ? `agent: it has ${rule.disabledBy}`
            : `disabled: by ${rule.disabledBy ?? 'ttsr.enabled: false'}`;
    const { patterns, queries, files, scopes, hasOnlyWhen } = rule.stream;
    if ((patterns.length + queries.length + files.length === 0 && !hasOnlyWhen) || scopes.length === 0)
        return 'broken: it has no usable condition or scope';
    const globs = [
        ...rule.globs,
        ...scopes.flatMap(({ glob }) => glob ?? []),
        ...files.map(({ value }) => value),
    ];
    const miss = matcher.missOf(rule, channel, paths) ??
        (files.length > 0 && patterns.length + queries.length === 0 ? 'glob' : undefined);
    if (miss === 'scope')
        return `scope: it watches ${scopes.map(scopeText).join(', ')}`;
    if (miss === 'glob')
        return `glob: it is for ${[...new Set(globs)].join(', ')}, and ${paths[0] === undefined ? 'no file is given' : `the file is ${paths[0]}`}`;
    if (miss)
        return 'own file: a rule does not fire on itself';
    return queries.length > 0 && paths.length === 0
        ? 'no match: without a file, its astCondition has no language'
        : 'no match';
}
export async function runTrial(rules, sample) {
    const findings = await judgeText(rules.matcher, sample.channel, sample.paths, sample.text);
    const trial = { sample, fired: [], missed: [] };
    for (const rule of rules.rules.filter(({ stream }) => stream)) {
        const own = findings.filter((finding) => finding.rule === rule);
        const hits = own.filter(isHit).sort((a, b) => a.start - b.start);
        const unjudged = own.find((finding) => !isHit(finding));
        if (hits[0])
            trial.fired.push({ rule: hits[0].rule, hits });
        else
            trial.missed.push({
                rule,
                reason: unjudged ? `not judged: ${unjudged.reason}` : whyNot(rule, rules, sample),
            });
    }
    return trial;
}
export function trialJson({ fired, missed }) {
    const conditions = (hits) => [...new Set(hits.map(({ condition }) => conditionText(condition)))];
    return {
        triggered: fired.map(({ rule: { name, path }, hits }) => ({
            name,
            path,
            matched: {
                regex: conditions(hits.filter(({ type }) => type !== 'ast')),
                ast: conditions(hits.filter(({ type }) => type === 'ast')),
            },
        })),
        notTriggered: missed.map(({ rule: { name, path }, reason }) => ({ name, path, reason })),
    };
}
/** Unless `verbose`, the built-in rules that stay quiet are only counted. */
export function trialLines({ sample, fired, missed }, { ttsr }, style, verbose) {
    const { text, channel, paths } = sample;
    const holdsSecret = fired.some(({ rule }) => rule.stream.redact);
    const lines = [
        style.dim(printable(`Judged as ${channel.tool ? `a call of ${channel.tool}` : channel.source}${paths[0] ? ` on ${paths[0]}` : ''}.`)),
    ];
    for (const { rule, hits } of fired) {
        lines.push('', `${style.bold(printable(rule.name))} ${interrupts(rule, channel.source, ttsr) ? style.red('interrupts') : style.yellow('reminds')} ${style.dim(printable(`(${rule.path})`))}`);
        for (const hit of verbose ? hits : hits.slice(0, 1)) {
            const start = hit.type === 'glob' ? 0 : visibleStart(hit);
            const { line, column } = locator(text)(start);
            lines.push(printable(`  ${hit.type === 'glob' ? 'the file' : `${line}:${column}`} matches ${conditionText(hit.condition)}`));
            if (hit.end > hit.start && !holdsSecret)
                lines.push(...excerpt(text, start, hit.end).map((row) => `    ${row}`));
        }
    }
    if (fired.length === 0)
        lines.push('', 'No rule fires.');
    const shown = missed.filter(({ rule }) => verbose || rule.origin !== 'builtin');
    if (missed.length > 0)
        lines.push('', style.bold('Did not fire'), ...shown.map(({ rule, reason }) => printable(`  ${rule.name}  ${reason}`)));
    if (shown.length < missed.length)
        lines.push(style.dim(`  ${counted(missed.length - shown.length, 'built-in rule')} (-v lists them)`));
    return lines;
}

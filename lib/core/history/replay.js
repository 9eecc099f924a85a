import { isMatch } from '../conditions/kind.js';
import { byRule } from '../judge/finding.js';
import { redact } from '../judge/redact.js';
import { Rulebook } from '../judge/rulebook.js';
import { frameKey, framesIn } from '../render/frames.js';
import { describeViolation } from '../render/violations.js';
import { isStreamRule } from '../rules/rule.js';
import { Player } from './player.js';
import { dateOf, Tally } from './tally.js';
async function samplesOf(book, hit, { output }, session, time) {
    return (await redact(book, [hit], output)).map((violation) => ({
        session,
        date: dateOf(time),
        tool: violation.tool,
        file: violation.file,
        text: describeViolation(violation),
        excerpt: violation.excerpt(),
    }));
}
/** A rule that is turned off is tried as if it were on. The noisiest comes first. */
export async function replay(tried, sessions, options) {
    const { book: all, parser, since, maxSamples = 3 } = options;
    const rules = tried.map((rule) => rule.stream && rule.kind !== 'stream' ? { ...rule, kind: 'stream' } : rule);
    // No other plugin's condition is asked about the past.
    const book = new Rulebook([...new Set([...rules, ...all.secretRules])], all.root, { parser });
    const totals = new Map(rules
        .filter(isStreamRule)
        .map((rule) => [
        rule,
        { name: rule.name, path: rule.path, hits: 0, sessions: 0, unjudged: 0, cutOff: 0, samples: [] },
    ]));
    const byFrame = new Map([...totals].map(([rule, total]) => [frameKey('rule_violation', rule), total]));
    const tally = new Tally(since);
    for await (const { name, steps } of tally.each(sessions)) {
        const [player, fired] = [new Player(book), new Set()];
        for await (const step of steps) {
            // A step that does not count is still played, for what it leaves behind.
            const verdict = await player.play(step);
            if (!tally.counts(step))
                continue;
            if (step.type === 'notice' && step.text.startsWith('<system-interrupt '))
                for (const total of framesIn(step.text).flatMap((key) => byFrame.get(key) ?? []))
                    total.cutOff++;
            if (!verdict)
                continue;
            for (const [rule, own] of byRule(verdict.findings)) {
                const [total, hit] = [totals.get(rule), own.find(isMatch)];
                if (total)
                    total[hit ? 'hits' : 'unjudged']++;
                if (!total || !hit)
                    continue;
                fired.add(total);
                if (total.samples.length < maxSamples)
                    total.samples.push(...(await samplesOf(book, hit, verdict, name, step.time)));
            }
        }
        for (const total of fired)
            total.sessions++;
    }
    return { rules: [...totals.values()].sort((a, b) => b.hits - a.hits), summary: tally.summary };
}

/** What rules did in recorded sessions, by the messages that we left there. */
import { frameKey, framesIn } from '../render/frames.js';
import { dateOf, Tally } from './tally.js';
// Stored sessions hold these words, so they are read for as long as those are.
const LET_THROUGH = /^<system-reminder>\nThe rule (.*), given above, matched again\./;
const LEFT_UNDONE = /^<system-reminder reason="unfinished"[^\n]*\nYour last turn ended/;
export async function statsOf(rules, sessions, since) {
    const rows = rules.map(({ name, path }) => ({
        name,
        path,
        fired: 0,
        letThrough: 0,
        lastFired: null,
    }));
    const byFrame = new Map(rules.flatMap((rule, at) => ['rule_violation', 'unfinished'].map((reason) => [frameKey(reason, rule), rows[at]])));
    const tally = new Tally(since);
    for await (const { steps } of tally.each(sessions)) {
        for await (const step of steps) {
            if (!tally.counts(step) || step.type !== 'notice')
                continue;
            const [passed, date] = [LET_THROUGH.exec(step.text)?.[1], dateOf(step.time)];
            for (const row of rows)
                if (row.name === passed)
                    row.letThrough++;
            for (const row of framesIn(step.text).flatMap((key) => byFrame.get(key) ?? [])) {
                row[LEFT_UNDONE.test(step.text) ? 'letThrough' : 'fired']++;
                if (date && date > (row.lastFired ?? ''))
                    row.lastFired = date;
            }
        }
    }
    return {
        rules: rows.sort((a, b) => b.fired + b.letThrough - a.fired - a.letThrough),
        summary: tally.summary,
    };
}

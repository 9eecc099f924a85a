import { counted, printable } from '../text.js';
import { tableLines } from './table.js';
const dayOf = (date) => date?.slice(0, 10) ?? 'undated';
/** The built-in rules that stayed quiet are only counted. */
function quietLines(heading, rules, style) {
    const own = rules.filter(({ path }) => !path.startsWith('builtin:')).map(({ name }) => name);
    const names = [
        ...own,
        ...(own.length < rules.length ? [counted(rules.length - own.length, 'built-in rule')] : []),
    ];
    return names.length > 0 ? [`${style.bold(heading)} ${printable(names.join(', '))}`] : [];
}
/** The noisiest rule comes first. */
export function replayLines({ rules, summary }, style) {
    const heard = rules.filter(({ hits, unjudged, cutOff }) => hits + unjudged + cutOff > 0);
    const hits = rules.reduce((sum, rule) => sum + rule.hits, 0);
    return [
        `${counted(hits, 'hit')} in ${counted(summary.sessions, 'session')} with ${counted(summary.calls, 'call')}.`,
        '',
        ...heard.flatMap(({ name, path, hits: own, sessions, unjudged, cutOff, samples }) => [
            `${style.bold(printable(name))}: ${counted(own, 'hit')} in ${counted(sessions, 'session')} ${style.dim(printable(`(${path})`))}`,
            ...(unjudged > 0
                ? [`  ${counted(unjudged, 'output')} could not be judged from the record alone.`]
                : []),
            ...(cutOff > 0
                ? [`  It also cut off ${counted(cutOff, 'output')} at the time, whose text was not stored.`]
                : []),
            ...samples.flatMap(({ date, text, excerpt }) => [
                printable(`  ${dayOf(date)}  ${text}`),
                ...excerpt.map((row) => `    ${row}`),
            ]),
            '',
        ]),
        ...quietLines('No hits:', rules.filter((rule) => !heard.includes(rule)), style),
    ];
}
export function statsLines({ rules, summary }, style) {
    const heard = rules.filter(({ fired, letThrough }) => fired + letThrough > 0);
    const rows = heard.map((one) => [one.name, String(one.fired), String(one.letThrough), dayOf(one.lastFired)]);
    return [
        `${counted(heard.length, 'rule')} fired in ${counted(summary.sessions, 'session')} with ${counted(summary.calls, 'call')}.`,
        '',
        ...tableLines(['Rule', 'Fired', 'Let through', 'Last'], rows, style),
        ...(rows.length > 0 ? [''] : []),
        ...quietLines('Never fired:', rules.filter((rule) => !heard.includes(rule)), style),
    ];
}

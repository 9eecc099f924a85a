import { kindOf } from '../conditions/index.js';
import { scopeText } from '../rules/scopes.js';
import { byteLength, clip, printable, sizeText } from '../text.js';
const HEADINGS = {
    always: 'Always: in the opening block',
    stream: 'Stream: enforced on what the model writes',
    path: 'Path: given with a matching file',
    'on-demand': 'On demand: the model asks for them',
    manual: 'Manual: given by /rules use NAME',
    disabled: 'Disabled',
    builtin: 'Built in: stream rules that only remind, unless marked',
    recommended: 'Recommended: built in, and off until .agents/rules.yml gives them an action',
};
const MAX_DETAIL = 70;
const MAX_NAME_COLUMN = 30;
function rowOf({ name, path, kind, origin, body, description = '', stream, globs, agents }, problems) {
    const valuesOf = (key) => stream?.conditions.filter((condition) => kindOf(condition).key === key).map(({ value }) => value) ?? [];
    return {
        name,
        path,
        kind,
        origin,
        bytes: byteLength(body),
        description,
        condition: valuesOf('condition'),
        astCondition: valuesOf('astCondition'),
        scope: stream?.scopes.map(scopeText) ?? [],
        globs,
        agents,
        problems,
    };
}
/** Every rule. A file or folder that could not be read is here too, as a disabled one. */
export function ruleRows({ rules, problems, snapshot }) {
    const byPath = new Map();
    for (const problem of problems)
        byPath.set(problem.path, [...(byPath.get(problem.path) ?? []), problem]);
    return [...rules, ...snapshot.unread].map((rule) => rowOf(rule, byPath.get(rule.path) ?? []));
}
/** What decides when the rule applies. */
function triggerText({ kind, stream, globs, description, disabledBy }) {
    if (kind === 'disabled' && disabledBy !== 'default')
        return `by ${disabledBy}`;
    if (kind === 'path')
        return globs.join(', ');
    if (kind !== 'stream' || !stream)
        return description ?? '';
    return description ?? (stream.conditions.map(({ text }) => text).join('  ') || 'no usable condition');
}
/** The rules under a heading for each kind, in columns. `noteOn` adds to a rule's line. */
export function listLines(rules, style, noteOn = () => undefined) {
    const rows = rules.map((rule) => ({
        group: rule.disabledBy === 'default'
            ? 'recommended'
            : rule.origin === 'builtin' && rule.kind === 'stream'
                ? 'builtin'
                : rule.kind,
        name: printable(rule.name),
        facts: `${rule.origin.padEnd(7)} ${sizeText(byteLength(rule.body)).padStart(7)}`,
        notes: [
            noteOn(rule),
            rule.origin === 'builtin' && rule.stream?.action !== 'remind' && rule.stream?.action,
            rule.agents.length > 0 && `for ${rule.agents.join(', ')}`,
        ]
            .map((note) => (note ? `[${note}] ` : ''))
            .join(''),
        detail: clip(triggerText(rule), MAX_DETAIL),
    }));
    const width = Math.min(MAX_NAME_COLUMN, Math.max(0, ...rows.map(({ name }) => name.length)));
    return Object.entries(HEADINGS).flatMap(([group, heading]) => {
        const lines = rows
            .filter((row) => row.group === group)
            .map(({ name, facts, notes, detail }) => `  ${name.padEnd(width)}  ${style.dim(facts)}  ${printable(notes + detail)}`.trimEnd());
        return lines.length > 0 ? [style.bold(heading), ...lines, ''] : [];
    });
}
export function budgetLine({ block }, maxBytes) {
    return `The opening block takes ${sizeText(byteLength(block.text ?? ''))} of its ${sizeText(Math.max(0, maxBytes))} budget.`;
}

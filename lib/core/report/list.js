import { kindOf } from '../conditions/index.js';
import { actionOf } from '../judge/policy.js';
import { isStreamRule } from '../rules/rule.js';
import { scopeText } from '../rules/scopes.js';
import { brokenRules } from '../session-rules.js';
import { byteLength, clip, sizeText } from '../text.js';
import { tableLines } from './table.js';
const HEADINGS = {
    broken: 'Broken: not working as written',
    always: 'Always: in the opening block of every request',
    stream: 'Stream: enforced on what the model does, and sent only when they fire',
    path: 'Path: given with a matching file',
    'on-demand': 'On demand: the model asks for them',
    manual: 'Manual: given by /rules use NAME',
    disabled: 'Disabled',
    builtin: 'Built in: stream rules that come with the plugin',
    recommended: 'Recommended: built in, and off until .agents/rules.yml gives them an action',
};
const MAX_DETAIL = 70;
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
function triggerText({ kind, stream, globs, description }) {
    if (kind === 'path')
        return globs.join(', ');
    if (kind !== 'stream' || !stream)
        return description ?? '';
    return description ?? stream.conditions.map(({ text }) => text).join('  ');
}
function groupOf(rule, broken) {
    if (broken.has(rule))
        return 'broken';
    if (rule.disabledBy === 'default')
        return 'recommended';
    return rule.origin === 'builtin' && rule.kind === 'stream' ? 'builtin' : rule.kind;
}
export function actionsText(rule, defaults) {
    const [inCalls, inProse] = [actionOf(rule, 'tool', defaults), actionOf(rule, 'text', defaults)];
    return rule.stream.action ?? (inCalls === inProse ? inCalls : `${inCalls} in calls, ${inProse} in prose`);
}
/** `shown`, in a table for each kind. `stateOf` says what a rule has done in a session. */
export function listLines(all, shown, style, stateOf = () => undefined) {
    const broken = brokenRules(all);
    return Object.entries(HEADINGS).flatMap(([group, heading]) => {
        const rows = [...shown, ...all.snapshot.unread]
            .filter((rule) => groupOf(rule, broken) === group)
            .map((rule) => [
            rule.name,
            rule.origin,
            sizeText(byteLength(rule.body)),
            isStreamRule(rule) && group !== 'broken' ? actionsText(rule, all.surroundings.config.ttsr) : '',
            stateOf(rule) ?? '',
            rule.agents.join(', '),
            rule.kind === 'disabled' && group !== 'recommended' ? (rule.disabledBy ?? '') : '',
            clip(triggerText(rule), MAX_DETAIL),
        ]);
        const titles = ['Rule', 'From', 'Cost', 'Action', 'State', 'Agents', 'Off by', 'About'];
        return rows.length > 0 ? [style.bold(heading), ...tableLines(titles, rows, style), ''] : [];
    });
}
export function problemLines(problems, style) {
    const rows = problems.map(({ path, line, severity, message }) => [`${path}:${line}`, severity, message]);
    return rows.length > 0
        ? [style.bold('Problems'), ...tableLines(['Place', 'Severity', 'Problem'], rows, style), '']
        : [];
}
export function budgetLine({ block }, maxBytes) {
    return `The opening block takes ${sizeText(byteLength(block.text ?? ''))} of its ${sizeText(Math.max(0, maxBytes))} budget.`;
}

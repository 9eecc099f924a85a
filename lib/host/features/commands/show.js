import { kindOf, KINDS } from '../../../core/conditions/index.js';
import { nearMiss, squash } from '../../../core/near-miss.js';
import { actionsText, problemLines } from '../../../core/report/list.js';
import { stateOf } from '../../../core/report/status.js';
import { PLAIN } from '../../../core/report/style.js';
import { tableLines, verbatim } from '../../../core/report/table.js';
import { isStreamRule, RULE_EXTENSION } from '../../../core/rules/rule.js';
import { scopeText } from '../../../core/rules/scopes.js';
import { brokenRules } from '../../../core/session-rules.js';
import { byteLength, printable, sizeText } from '../../../core/text.js';
import { standingOf } from '../../session/status.js';
import { currentRules } from './invocation.js';
/** A rule's file, or the last part of its name, will do. A global and a project rule may share a name. */
export function rulesNamed({ rules: loaded, snapshot }, typed) {
    if (typed === '')
        throw new Error("Give a rule's name. /rules lists them.");
    const rules = [...loaded, ...snapshot.unread];
    const exact = rules.filter(({ name }) => name === typed);
    if (exact.length > 0)
        return exact;
    const ending = (text) => `/${squash(text.replaceAll('\\', '/').replace(RULE_EXTENSION, ''))}`;
    const close = rules.filter(({ name, path }) => [name, path].some((own) => ending(own).endsWith(ending(typed))));
    const names = new Set(close.map(({ name }) => name));
    if (names.size === 1)
        return close;
    const meant = [...names].join(' or ') ||
        nearMiss(typed.replace(RULE_EXTENSION, ''), rules.map(({ name }) => name));
    throw new Error(`No rule is named ${typed}. ${meant ? `Did you mean ${meant}?` : '/rules lists them.'}`);
}
/** `/rules show NAME` */
export async function show(invocation) {
    const { state, shared, input } = invocation;
    const rules = await currentRules(invocation);
    const [standing, broken, { ttsr }] = [standingOf(state, rules), brokenRules(rules), shared.config];
    return rulesNamed(rules, input).flatMap((rule) => {
        const { stream } = rule;
        const textsUnder = (key) => stream?.conditions
            .filter((condition) => kindOf(condition).key === key)
            .map(({ text }) => text.replace(`${key}: `, ''));
        const facts = {
            path: [rule.path],
            description: [rule.description],
            ...Object.fromEntries(KINDS.map(({ key, name }) => [key || name, textsUnder(key)])),
            before: [stream?.conditions.find(({ due }) => due)?.due?.text],
            scope: [stream?.scopes.map(scopeText).join(', ')],
            globs: [rule.globs.join(', ')],
            agents: [rule.agents.join(', ')],
            action: [isStreamRule(rule) ? actionsText(rule, ttsr) : undefined],
            repeatMode: [stream && (stream.repeatMode ?? ttsr.repeatMode)],
        };
        const rows = Object.entries(facts).flatMap(([key, values = []]) => values.flatMap((value) => (value ? [[key, value]] : [])));
        const done = stateOf(standing, rule) ?? (rule.disabledBy ? `by ${rule.disabledBy}` : stream && 'has not fired');
        const summary = [
            broken.has(rule) ? 'broken' : rule.kind,
            rule.origin,
            sizeText(byteLength(rule.body)),
            done,
        ];
        return [
            printable(`${rule.name}: ${summary.filter(Boolean).join(', ')}.`),
            '',
            ...tableLines(['Key', 'Value'], rows, PLAIN),
            '',
            ...problemLines([...rules.problems, ...state.lateProblems].filter(({ path }) => path === rule.path), PLAIN),
            ...verbatim(rule.body),
            '',
        ];
    });
}

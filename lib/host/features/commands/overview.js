import { kindOf, KINDS } from '../../../core/conditions/index.js';
import { byRule } from '../../../core/judge/finding.js';
import { actionOf } from '../../../core/judge/policy.js';
import { describeViolation } from '../../../core/render/violations.js';
import { changesBetween } from '../../../core/report/changes.js';
import { budgetLine, listLines, ruleRows } from '../../../core/report/list.js';
import { problemLine } from '../../../core/report/problems.js';
import { PLAIN } from '../../../core/report/style.js';
import { nearMiss } from '../../../core/near-miss.js';
import { isStreamRule } from '../../../core/rules/rule.js';
import { counted, printable, sizeText } from '../../../core/text.js';
import { shownLedger } from '../../session/conversation.js';
import { readSnapshot } from '../../session/read-rules.js';
import { owedFor } from '../audit/owed.js';
import { Enforcer } from '../stream/enforcer.js';
import { currentRules } from './invocation.js';
const MAX_LISTED = 20;
export const atMost = (lines) => (lines.length > MAX_LISTED
    ? [...lines.slice(0, MAX_LISTED), `and ${lines.length - MAX_LISTED} more`]
    : lines).map((line) => `  ${printable(line)}`);
/** What each rule has done in this session. The conversation outlasts a restart, and our own count outlasts compaction. */
function activity({ state }, { block }) {
    const ledger = shownLedger(state, false);
    const dropped = new Set(block.dropped);
    const timesFired = (rule) => Math.max(state.fired.get(rule.path) ?? 0, ledger.count('rule_violation', rule) + ledger.count('unfinished', rule));
    const noteOn = (rule) => {
        if (timesFired(rule) > 0)
            return `fired ${counted(timesFired(rule), 'time')}`;
        if (dropped.has(rule))
            return 'not sent: over the budget';
        return (ledger.given('path_match', rule) ?? ledger.given('user_request', rule)) && 'given';
    };
    return { timesFired, noteOn };
}
/** `/rules`. The web app shows the first line without a click, so it sums up the rest. */
export async function overview(invocation) {
    const { ctx, shared, agent, state, signal } = invocation;
    const rules = await currentRules(invocation);
    const { timesFired, noteOn } = activity(invocation, rules);
    const isQuietBuiltin = (rule) => rule.origin === 'builtin' && rule.kind === 'stream' && !rule.isChosen && timesFired(rule) === 0;
    const quiet = rules.rules.filter(isQuietBuiltin).length;
    const active = rules.rules.filter(({ origin, kind, isChosen }) => (origin !== 'builtin' || isChosen) && kind !== 'disabled').length;
    const problems = [...rules.problems, ...state.lateProblems];
    const changes = state.rules
        ? changesBetween(rules.snapshot, await readSnapshot(ctx, shared, agent, signal))
        : [];
    const owed = state.rules ? await owedFor(new Enforcer(ctx, shared, agent, rules), 'session') : [];
    const { requests, inputTokens, outputTokens } = state.judging.cost;
    const headline = [
        `${counted(active, 'rule')} ${state.rules ? 'active' : 'will load with your first message'}`,
        state.rules &&
            `fired ${counted(rules.rules.reduce((sum, rule) => sum + timesFired(rule), 0), 'time')}`,
        owed.length > 0 && `${byRule(owed).size} owed`,
        counted(problems.length, 'problem'),
        changes.length > 0 && `${counted(changes.length, 'file')} changed on disk`,
    ];
    return [
        `${headline.filter(Boolean).join(', ')}.`,
        '',
        ...(owed.length > 0
            ? ['Owed', ...atMost(owed.map((one) => `${one.rule.name}  ${describeViolation(one)}`)), '']
            : []),
        ...listLines([
            ...rules.rules.filter((rule) => !isQuietBuiltin(rule) && rule.disabledBy !== 'default'),
            ...rules.snapshot.unread,
        ], PLAIN, noteOn),
        ...(problems.length > 0
            ? ['Problems', ...atMost(problems.map((problem) => problemLine(problem, PLAIN))), '']
            : []),
        ...(changes.length > 0 ? ['Changed on disk; /rules reload brings them in', ...atMost(changes), ''] : []),
        ...(quiet > 0 ? [`${counted(quiet, 'built-in rule')} ${quiet === 1 ? 'is' : 'are'} watching too.`] : []),
        ...(rules.book.asking.size > 0 || requests > 0
            ? [
                `Questions have cost ${counted(requests, 'request')}, with ${inputTokens} tokens in and ${outputTokens} out.`,
            ]
            : []),
        budgetLine(rules, shared.config.maxBytes),
    ];
}
/** A global and a project rule may share a name. */
export function rulesNamed({ rules }, name) {
    if (name === '')
        throw new Error("Give a rule's name. /rules lists them.");
    const named = rules.filter((rule) => rule.name === name);
    if (named.length > 0)
        return named;
    const meant = nearMiss(name, rules.map((rule) => rule.name));
    throw new Error(`No rule is named ${name}. ${meant ? `Did you mean ${meant}?` : '/rules lists them.'}`);
}
function actionsText(rule, defaults) {
    const [inCalls, inProse] = [actionOf(rule, 'tool', defaults), actionOf(rule, 'text', defaults)];
    return rule.stream.action ?? (inCalls === inProse ? inCalls : `${inCalls} in calls, ${inProse} in prose`);
}
/** `/rules show NAME` */
export async function show(invocation) {
    const rules = await currentRules(invocation);
    const { noteOn } = activity(invocation, rules);
    const rows = ruleRows({ ...rules, problems: [...rules.problems, ...invocation.state.lateProblems] });
    const { ttsr } = invocation.shared.config;
    return rulesNamed(rules, invocation.input).flatMap((rule) => {
        const row = rows.find(({ path }) => path === rule.path);
        const { stream } = rule;
        const textsUnder = (key) => stream?.conditions
            .filter((condition) => kindOf(condition).key === key)
            .map(({ text }) => text.replace(`${key}: `, ''));
        const facts = {
            path: [rule.path],
            description: [rule.description],
            ...Object.fromEntries(KINDS.map(({ key, name }) => [key || name, textsUnder(key)])),
            before: [stream?.conditions.find(({ due }) => due)?.due?.text],
            scope: [row?.scope.join(', ')],
            globs: [rule.globs.join(', ')],
            agents: [rule.agents.join(', ')],
            action: [isStreamRule(rule) ? actionsText(rule, ttsr) : undefined],
            repeatMode: [stream && (stream.repeatMode ?? ttsr.repeatMode)],
            problem: row?.problems.map((problem) => problemLine(problem, PLAIN)),
        };
        const state = noteOn(rule) ?? (rule.disabledBy ? `by ${rule.disabledBy}` : stream && 'has not fired');
        return [
            printable(`${rule.name}: ${[rule.kind, rule.origin, sizeText(row?.bytes ?? 0), state].filter(Boolean).join(', ')}.`),
            ...Object.entries(facts).flatMap(([key, values = []]) => values.filter(Boolean).map((value) => printable(`  ${key}: ${value}`))),
            '',
            rule.body,
            '',
        ];
    });
}

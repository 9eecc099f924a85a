import { Rulebook } from './judge/rulebook.js';
import { reasonOf, reportTo } from './problem.js';
import { renderBlock } from './render/block.js';
import { isForAgent } from './rules/agents.js';
import { withRole } from './rules/stream.js';
function budgetProblems(block, maxBytes) {
    const problem = ({ path }, message) => ({
        severity: 'error',
        path,
        line: 1,
        message,
    });
    const dropped = block.text === undefined
        ? `Not sent: maxBytes (${maxBytes}) is too small for any rule. Raise it.`
        : `Not sent: the rules are over maxBytes (${maxBytes}). Shorten them, or raise it.`;
    const unlisted = `Not listed, so the model cannot know of it: the listing may take a quarter of maxBytes (${maxBytes}). Raise it.`;
    const cut = `Cut short: the rule is over maxBytes (${maxBytes}). Shorten it, or raise the limit.`;
    return [
        ...(block.truncated ? [problem(block.truncated, cut)] : []),
        ...block.dropped.map((rule) => problem(rule, dropped)),
        ...block.unlisted.filter(({ kind }) => kind === 'on-demand').map((rule) => problem(rule, unlisted)),
    ];
}
function applyConfig(rule, { ttsr, maxBytes, judge }, agentNames) {
    if (rule.kind === 'disabled')
        return rule;
    if (maxBytes <= 0)
        return { ...rule, kind: 'disabled', disabledBy: `maxBytes: ${maxBytes}` };
    if (agentNames && !isForAgent(rule, agentNames))
        return { ...rule, kind: 'disabled', disabledBy: `agents: ${rule.agents.join(', ')}` };
    if (ttsr.disabledRules.includes(rule.name))
        return { ...rule, kind: 'disabled', disabledBy: 'ttsr.disabledRules' };
    const needsModel = !judge.enabled && rule.stream && withRole(rule.stream, 'asks').length > 0;
    if (rule.kind !== 'stream' || (ttsr.enabled && !needsModel))
        return rule;
    return rule.alwaysApply
        ? { ...rule, kind: 'always' }
        : { ...rule, kind: 'disabled', disabledBy: `${ttsr.enabled ? 'judge' : 'ttsr'}.enabled: false` };
}
function readBuiltins({ ttsr, frontmatter }, platform, problems) {
    try {
        return ttsr.builtinRules && frontmatter === 'interpret' ? platform.builtinRules() : [];
    }
    catch (error) {
        reportTo(problems, 'builtin:')('error', 1, `The built-in rules cannot be read. Reinstall the plugin (${reasonOf(error)}).`);
        return [];
    }
}
/** `agentNames` are what `agents` keys are matched against: `main` or `sub`, and the preset. Absent: any agent. */
export function sessionRules(snapshot, config, platform, agentNames) {
    const problems = [...snapshot.problems];
    const taken = new Set(snapshot.rules.map(({ name }) => name));
    const builtin = readBuiltins(config, platform, problems).filter(({ name }) => !taken.has(name));
    const rules = [...snapshot.rules, ...builtin].map((rule) => applyConfig(rule, config, agentNames));
    const inBlock = rules.filter(({ kind, alwaysApply }) => kind === 'always' || (kind === 'stream' && alwaysApply));
    const toList = rules.filter(({ kind }) => kind === 'path' || kind === 'on-demand');
    const block = renderBlock(inBlock, snapshot.oversized, config.maxBytes, toList);
    const book = new Rulebook(rules, snapshot.place.root, platform);
    problems.push(...book.rules.flatMap((rule) => book.obstaclesTo(rule)), ...budgetProblems(block, config.maxBytes));
    return { snapshot, rules, block, book, problems };
}

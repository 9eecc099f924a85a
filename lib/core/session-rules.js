import { renderBlock } from './render/block.js';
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
    const cut = `Cut short: the rule is over maxBytes (${maxBytes}). Shorten it, or raise the limit.`;
    return [
        ...(block.truncated ? [problem(block.truncated, cut)] : []),
        ...block.dropped.map((rule) => problem(rule, dropped)),
    ];
}
export function sessionRules(snapshot, config) {
    const always = snapshot.rules.filter((rule) => rule.kind !== 'disabled');
    const block = renderBlock(always, snapshot.oversized, config.maxBytes);
    return { snapshot, block, problems: [...snapshot.problems, ...budgetProblems(block, config.maxBytes)] };
}

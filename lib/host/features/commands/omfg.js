import { reasonOf } from '../../../core/problem.js';
import { rulesFor } from '../../session/read-rules.js';
import { catchLines } from './catches.js';
import { draftRule } from './drafting.js';
import { currentRules, splitWord } from './invocation.js';
import { prepareSave, removeSaved } from './rule-files.js';
import { OMFG_USAGE } from './usage.js';
const HELP = [
    `Usage: /omfg ${OMFG_USAGE}`,
    '',
    'Say what the agent should do or stop doing. The model drafts a rule, which is tried, saved and enforced.',
    '',
    '  /omfg never touch the migrations',
    '  /omfg always run the tests before you finish',
    "  /omfg --global don't force-push",
    '  /omfg undo',
];
/** Changes one rule in a running session, and lets no other edit on disk in with it. */
function setInSession({ ctx, shared, agent, state }, path, rule) {
    if (!state.rules)
        return;
    const { snapshot } = state.rules;
    const rules = [...snapshot.rules.filter((other) => other.path !== path), ...(rule ? [rule] : [])];
    state.replaceRules(rulesFor(ctx, shared, agent, { ...snapshot, rules }));
}
async function create(invocation, complaint, origin) {
    const { config } = invocation.shared;
    if (!config.ttsr.enabled || config.frontmatter === 'ignore')
        throw new Error('The config turns stream rules off, so a new one would do nothing.');
    const rules = await currentRules(invocation);
    const save = await prepareSave(invocation, rules, origin);
    const draft = await draftRule(invocation, rules, complaint);
    invocation.signal.throwIfAborted();
    const saved = await save(draft);
    if (invocation.signal.aborted)
        await removeSaved(invocation, saved);
    invocation.signal.throwIfAborted();
    invocation.state.saved.push(saved);
    setInSession(invocation, saved.rule.path, saved.rule);
    return [
        `Saved ${saved.rule.path}. It is enforced from the next request.`,
        '',
        ...(await catchLines(invocation, saved.rule, rules, draft.catches)),
        '',
        saved.text,
        '/omfg undo removes it.',
    ];
}
async function undo(invocation) {
    const saved = invocation.state.saved.at(-1);
    if (!saved)
        throw new Error('There is nothing to undo: this session has made no rule since it was opened.');
    await removeSaved(invocation, saved);
    invocation.state.saved.pop();
    setInSession(invocation, saved.rule.path);
    return [`Removed ${saved.rule.path}.`];
}
export async function omfgCommand(invocation) {
    const { input } = invocation;
    if (input === 'undo')
        return undo(invocation);
    const [first, rest] = splitWord(input);
    const complaint = first === '--global' ? rest : input;
    if (complaint === '')
        return HELP;
    try {
        return await create(invocation, complaint, first === '--global' ? 'global' : 'project');
    }
    catch (error) {
        throw new Error(`No rule was saved. ${invocation.signal.aborted ? 'You cancelled.' : reasonOf(error)}`, {
            cause: error,
        });
    }
}

import { nearMiss } from '../../../core/near-miss.js';
import { reasonOf } from '../../../core/problem.js';
import { RULE_EXTENSION } from '../../../core/rules/rule.js';
import { rulesFor } from '../../session/read-rules.js';
import { catchLines } from './catches.js';
import { draftRule } from './drafting.js';
import { currentRules, splitWord } from './invocation.js';
import { prepareSave, removeSaved } from './rule-files.js';
import { replyOnSaving, rulesToUndo, UNDO_REPLIES } from './saved.js';
import { OMFG_HELP } from './usage.js';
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
        await removeSaved(invocation, saved.rule.file ?? '', saved.text);
    invocation.signal.throwIfAborted();
    setInSession(invocation, saved.rule.path, saved.rule);
    return replyOnSaving(saved.rule.path, saved.text, await catchLines(invocation, saved.rule, rules, draft.catches));
}
/** A rule that has been edited or deleted is passed over from then on, so that earlier ones can still be undone. */
async function undo(invocation, name) {
    const all = await rulesToUndo(invocation);
    const saved = all.findLast((one) => name === '' || one.name === name.replace(RULE_EXTENSION, ''));
    if (!saved) {
        const made = all.length > 0 ? `It has made ${all.map((one) => one.name).join(', ')}.` : '';
        throw new Error(`There is nothing to undo: this conversation has made no rule${name && ` named ${name}`}. ${made}`.trim());
    }
    const outcome = await removeSaved(invocation, saved.file, saved.text);
    const reply = UNDO_REPLIES[outcome](saved.path);
    if (outcome === 'edited' || outcome === 'out of reach')
        throw new Error(reply);
    setInSession(invocation, saved.path);
    return [reply];
}
const GLOBAL_FLAG = /^(?:--|—)global\b\s*|\s+--global$/i;
export async function omfgCommand(invocation) {
    const complaint = invocation.input.replace(GLOBAL_FLAG, '');
    const [word, rest] = splitWord(complaint);
    if (/^(?:-*undo|撤销)[.!。！]?$/i.test(word))
        return undo(invocation, rest);
    if (/^(?:|-*help|-h|\?|帮助)$/i.test(complaint))
        return OMFG_HELP;
    if (/^--\w/.test(word) && nearMiss(word, ['global']))
        throw new Error(`There is no flag ${word}. Did you mean --global?`);
    try {
        return await create(invocation, complaint, complaint === invocation.input ? 'project' : 'global');
    }
    catch (error) {
        throw new Error(`No rule was saved. ${invocation.signal.aborted ? 'You cancelled.' : reasonOf(error)}`, {
            cause: error,
        });
    }
}

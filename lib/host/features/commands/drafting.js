import { eventsOfOutput } from '../../../core/draft/history.js';
import { DRAFTING_INSTRUCTIONS, draftingRequest, redraftRequest } from '../../../core/draft/prompt.js';
import { reviewDraft } from '../../../core/draft/review.js';
import { transcriptOf } from '../../../core/judge/redact.js';
import { askOnce } from '../../replies/one-off.js';
import { notice } from '../../session/messages.js';
import { cwdOf } from '../../compat/folders.js';
const TRIES = 3;
function outputsOf({ role, content }) {
    if (role !== 'assistant')
        return [];
    const prose = (type) => content.map((block) => (block.type === type ? block.text : '')).join('');
    const [text, thinking] = [prose('text'), prose('reasoning')];
    const calls = content.flatMap((block) => block.type === 'tool-call' ? [{ tool: block.name, json: block.arguments }] : []);
    return [...(text || thinking ? [{ text, thinking }] : []), ...calls];
}
/** Has the model draft a rule, and sends each failed draft back with the reason. */
export async function draftRule(invocation, { book }, complaint) {
    const { ctx, agent, shared, signal } = invocation;
    const history = agent.session.deriveMessages().flatMap(outputsOf);
    const setting = {
        history,
        rules: book.rules,
        root: book.root,
        cwd: cwdOf(agent),
        platform: shared.platform,
        maxFileBytes: shared.config.maxFileBytes,
    };
    const say = (text) => notice(agent, text, 'Drafting a rule');
    const transcripts = history.map(async (output) => {
        const events = await eventsOfOutput(output, setting.root, setting.cwd);
        const text = await transcriptOf(book, [events.filter(({ source }) => source !== 'thinking')]);
        return text && !('tool' in output) ? `[text]\n${text}` : (text ?? '');
    });
    const messages = [say(draftingRequest(complaint, await Promise.all(transcripts)))];
    let preventive;
    let lastReason = '';
    for (let tries = 0; tries < TRIES; tries++) {
        const answer = await askOnce(ctx, agent, {
            system: DRAFTING_INSTRUCTIONS,
            messages: [...messages],
            signal,
        });
        const { draft, reason } = await reviewDraft(answer, setting);
        if (draft && reason === undefined)
            return draft;
        preventive = draft ?? preventive;
        lastReason = reason ?? '';
        messages.push({ ...say(answer || '(nothing)'), role: 'assistant' }, say(redraftRequest(lastReason)));
    }
    if (preventive)
        return preventive;
    throw new Error(`None of ${TRIES} drafts was accepted. The last one: ${lastReason}`);
}

import { DRAFTING_INSTRUCTIONS, draftingRequest, redraftRequest } from '../../../core/draft/prompt.js';
import { reviewDraft } from '../../../core/draft/review.js';
import { transcriptsOf } from '../../../core/draft/transcript.js';
import { askOnce } from '../../replies/one-off.js';
import { notice } from '../../session/messages.js';
import { conversationOf } from '../../session/stored.js';
const TRIES = 3;
/** A model may think for minutes, but it sends its thoughts as it goes. */
const MAX_SILENCE_S = 60;
async function askForDraft({ ctx, agent, signal: cancelled }, messages) {
    const silence = new AbortController();
    const timer = setTimeout(() => silence.abort(), MAX_SILENCE_S * 1000);
    const signal = AbortSignal.any([cancelled, silence.signal]);
    try {
        return await askOnce(ctx, agent, { system: DRAFTING_INSTRUCTIONS, messages, signal }, () => timer.refresh());
    }
    catch (error) {
        throw silence.signal.aborted
            ? new Error(`It timed out: the model sent nothing for ${MAX_SILENCE_S} s.`)
            : error;
    }
    finally {
        clearTimeout(timer);
    }
}
/** Has the model draft a rule, and sends each failed draft back with the reason. */
export async function draftRule(invocation, { book }, complaint) {
    const { agent, shared } = invocation;
    const [conversation, { platform, config }] = [conversationOf(agent), shared];
    const setting = { conversation, book, platform, maxFileBytes: config.maxFileBytes };
    const say = (text) => notice(agent, text, 'Drafting a rule');
    const messages = [
        say(draftingRequest(complaint, await transcriptsOf(conversation, book, platform))),
    ];
    let preventive;
    let lastReason = '';
    for (let tries = 0; tries < TRIES; tries++) {
        const answer = await askForDraft(invocation, [...messages]);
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

import { randomUUID } from 'node:crypto';
import { clip, printable } from '../../core/text.js';
import { noticeSource } from '../compat/message-source.js';
export { isOurs } from '../compat/message-source.js';
const MAX_SUMMARY = 120;
/** A summary as it is stored: one well-formed line, within the host's limit. */
export const shownSummary = (summary) => clip(printable(summary), MAX_SUMMARY);
/** Every message of ours is made here. Half a character in one would be sent with every later request. */
export function notice(agent, text, summary) {
    return {
        id: randomUUID(),
        role: 'user',
        content: [{ type: 'text', text: text.toWellFormed() }],
        source: noticeSource(agent, shownSummary(summary)),
    };
}
/** Puts a message into the conversation now, without starting a turn. */
export function appendMessage(agent, message) {
    agent.session.append('user/message', message, { surfaceOp: 'append' });
}
export const textOf = (message) => message.content.map((block) => (block.type === 'text' ? block.text : '')).join('');

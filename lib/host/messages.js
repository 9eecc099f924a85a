import { randomUUID } from 'node:crypto';
import { clip, printable } from '../core/text.js';
const PLUGIN = 'dsh-agents-rules';
const MAX_SUMMARY = 120;
const FIRST_VERSION_WITH_PLUGIN_KINDS = 4;
/** What an earlier plugin of this name left in stored sessions. */
const LEGACY_KIND = 'agents-rules';
/** Every message of ours is made here. Half a character in one would be sent with every later request. */
export function notice(agent, text, summary) {
    const author = agent.session.header.version >= FIRST_VERSION_WITH_PLUGIN_KINDS
        ? { kind: `plugin:${PLUGIN}` }
        : { kind: 'plugin', plugin: PLUGIN };
    return {
        id: randomUUID(),
        role: 'user',
        content: [{ type: 'text', text: text.toWellFormed() }],
        source: {
            ...author,
            form: 'notice',
            summary: clip(printable(summary), MAX_SUMMARY),
        },
    };
}
/** Puts a message into the conversation now, without starting a turn. */
export function appendMessage(agent, message) {
    agent.session.append('user/message', message, { surfaceOp: 'append' });
}
export function isOurs({ source }) {
    const kind = source.kind;
    return source.kind === 'plugin'
        ? source.plugin === PLUGIN
        : kind === `plugin:${PLUGIN}` || kind === LEGACY_KIND;
}
export const textOf = (message) => message.content.map((block) => (block.type === 'text' ? block.text : '')).join('');

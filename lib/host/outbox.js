import { appendMessage, notice } from './messages.js';
/** Empties the outbox into messages. `agent.inject` is not used, because it forces a request of its own. */
export function takeOutbox(agent, state) {
    return state.outbox.splice(0).map(({ text, summary }) => notice(agent, text, summary));
}
/** For when no request follows at once: in the conversation, the messages outlast a restart. */
export function flushOutbox(agent, state) {
    for (const message of takeOutbox(agent, state))
        appendMessage(agent, message);
}
/** Sends a letter with the next request. A session that has not begun keeps it until after the user's first message. */
export function post(agent, state, letter) {
    state.outbox.push(letter);
    if (agent.status === 'idle' && state.rules)
        flushOutbox(agent, state);
}

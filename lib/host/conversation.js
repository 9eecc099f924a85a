import { Ledger } from '../core/enforce/ledger.js';
import { isOurs, textOf } from './messages.js';
/** What the model has been shown. With `duringCalls`, the reply whose calls are running does not count yet. */
export function shownLedger(agent, duringCalls) {
    const messages = agent.session.deriveMessages();
    const end = duringCalls ? messages.findLastIndex(({ role }) => role === 'assistant') : -1;
    return new Ledger(messages.slice(0, end < 0 ? undefined : end).flatMap((message) => {
        if (message.role === 'assistant')
            return [{ by: 'model' }];
        if (message.source.kind === 'user')
            return [{ by: 'user' }];
        return isOurs(message) ? [{ by: 'us', text: textOf(message) }] : [];
    }));
}
/** What waits to be shown. */
export const waitingLedger = ({ outbox }) => new Ledger(outbox.map(({ text }) => ({ by: 'us', text })));

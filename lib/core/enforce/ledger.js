import { frameKey, framesIn } from '../render/frames.js';
/** Which rules the model has been given, and how long ago. It is read from our own messages and stored nowhere. */
export class Ledger {
    given = new Map();
    counts = new Map();
    now = { userMessages: 0, replies: 0 };
    constructor(conversation) {
        for (const utterance of conversation) {
            if (utterance.by === 'us')
                for (const key of framesIn(utterance.text))
                    this.record(key);
            else
                this.now[utterance.by === 'user' ? 'userMessages' : 'replies']++;
        }
    }
    count(reason, rule) {
        return this.counts.get(frameKey(reason, rule)) ?? 0;
    }
    record(key) {
        this.given.set(key, { ...this.now });
        this.counts.set(key, (this.counts.get(key) ?? 0) + 1);
    }
    since(reason, rule) {
        const then = this.given.get(frameKey(reason, rule));
        return (then && {
            userMessages: this.now.userMessages - then.userMessages,
            replies: this.now.replies - then.replies,
        });
    }
}

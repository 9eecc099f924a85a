import { frameKey, framesIn } from '../render/frames.js';
/** Which rules the model has been given, and how long ago. It is read from our own messages and stored nowhere. */
export class Ledger {
    frames = new Map();
    replies = 0;
    constructor(conversation) {
        for (const utterance of conversation) {
            if (utterance.by === 'model')
                this.replies++;
            else
                for (const key of framesIn(utterance.text))
                    this.record(key, utterance.inThisTurn);
        }
    }
    count(reason, rule) {
        return this.frames.get(frameKey(reason, rule))?.count ?? 0;
    }
    given(reason, rule) {
        const last = this.frames.get(frameKey(reason, rule));
        return last && { inThisTurn: last.inThisTurn, repliesSince: this.replies - last.afterReplies };
    }
    record(key, inThisTurn) {
        this.frames.set(key, {
            count: (this.frames.get(key)?.count ?? 0) + 1,
            inThisTurn,
            afterReplies: this.replies,
        });
    }
}

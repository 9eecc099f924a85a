export const dateOf = (time) => time === undefined ? undefined : (new Date(time).toJSON() ?? undefined);
/** Counts the sessions that are late enough, and each of their steps once, however many forks share it. */
export class Tally {
    summary = { sessions: 0, calls: 0 };
    seen = new Set();
    since;
    isLateEnough = false;
    constructor(since = -Infinity) {
        this.since = since;
    }
    async *each(sessions) {
        for await (const session of sessions) {
            this.isLateEnough = false;
            yield session;
            if (this.isLateEnough)
                this.summary.sessions++;
        }
    }
    counts({ type, id, time = -Infinity }) {
        const { seen } = this;
        if (type === 'start' || time < this.since)
            return false;
        this.isLateEnough = true;
        if (seen.size === seen.add(`${type} ${id}`).size)
            return false;
        if (type === 'call')
            this.summary.calls++;
        return true;
    }
}

/**
 * What an agent and its subagents have done since the session was opened, and what they owe for it. The other
 * files here find out what a call changed: `footprint.ts` from its words, `watch.ts` and `tree.ts` from the disk.
 */
import { Debts } from './debts.js';
export class Worklog {
    debts = new Debts();
    /** The kinds of gap in the log that the user has been told of. */
    notices = new Set();
    /** Goes up with each change. */
    clock = 0;
    changedAt = new Map();
    recordChange(change) {
        this.changedAt.set(change.path, ++this.clock);
        this.debts.follow(change);
    }
    lastChangeTo(paths) {
        return paths.reduce((latest, path) => Math.max(latest, this.changedAt.get(path) ?? 0), 0);
    }
    /** What a subagent does between its parent's turns belongs to the next one. */
    closeTurn() {
        this.debts.closeTurn();
    }
}

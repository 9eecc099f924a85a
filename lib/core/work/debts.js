/** A match that was found on disk is owed until it is gone. Whether it still stands is asked of the judge each time. */
import { isMatch } from '../conditions/kind.js';
import { lineAround } from '../events/exceptions.js';
import { fingerprintOf, isSameState, NO_FILE } from '../events/files.js';
import { judge } from '../judge/judge.js';
import { eventOfChange } from './file-change.js';
/** The line on which a match starts, less its white space. */
function lineOf(finding) {
    const { text = '' } = finding.event;
    const line = isMatch(finding) && finding.span && lineAround(text, finding.span.start);
    return line ? text.slice(line.start, line.end).replace(/\s+/g, '') : undefined;
}
export class Debt {
    rule;
    /** A subagent has a book of its own. */
    book;
    /** The change that brought the match. Its `before` is what the file is compared with from then on. */
    change;
    call;
    isFromThisTurn = true;
    /** As last seen. */
    isPaid = false;
    /** The versions of the file that the agent has left, and the lines in them that were owed. */
    ownVersions = new Set();
    ownLines = new Set();
    constructor({ rule, book, change, call }) {
        this.rule = rule;
        this.book = book;
        this.change = change;
        this.call = call;
        this.ownVersions.add(fingerprintOf(change.after));
    }
    /** In a version that git or the user has left, only the agent's own lines count. */
    async findingsIn(after) {
        const { rule, book, change, call, ownLines } = this;
        if ([change.before, ...change.excused].some((state) => isSameState(state, after)))
            return [];
        const findings = await judge(book, eventOfChange({ ...change, after }, call), (judged) => judged === rule);
        if (!this.ownVersions.has(fingerprintOf(after)))
            return findings.filter((finding) => ownLines.has(lineOf(finding)));
        for (const line of findings.map(lineOf))
            if (line !== undefined)
                ownLines.add(line);
        return findings;
    }
}
export class Debts {
    debts = [];
    get all() {
        return this.debts;
    }
    add(debt) {
        const known = this.find(debt.rule, debt.change.path);
        if (known)
            Object.assign(known, { isFromThisTurn: true, isPaid: false });
        else
            this.debts.push(debt);
    }
    owes(rule, path) {
        return this.find(rule, path)?.isPaid === false;
    }
    /** Takes note of a further change. Renaming a file pays nothing. */
    follow({ path, after, former }) {
        for (const debt of this.debts.filter(({ change }) => change.path === former?.path)) {
            const { rule, book, call, change } = debt;
            const from = change.former ?? (change.before.exists ? { path: change.path, state: change.before } : undefined);
            this.add(new Debt({ rule, book, call, change: { ...change, path, before: NO_FILE, after, former: from } }));
        }
        for (const debt of this.debts)
            if (debt.change.path === path)
                debt.ownVersions.add(fingerprintOf(after));
    }
    /** Until now a paid debt was kept, or a stash and a pop would make its match git's doing. */
    closeTurn() {
        this.debts = this.debts.filter(({ isPaid }) => !isPaid);
        for (const debt of this.debts)
            debt.isFromThisTurn = false;
    }
    find(rule, path) {
        return this.debts.find((debt) => debt.rule.path === rule.path && debt.change.path === path);
    }
}

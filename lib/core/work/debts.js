import { isSameState } from '../events/files.js';
import { judge } from '../judge/judge.js';
import { redact } from '../judge/redact.js';
import { eventOfChange } from './file-change.js';
export class Debts {
    debts = [];
    get isEmpty() {
        return this.debts.length === 0;
    }
    add(debt) {
        const known = this.find(debt.rule, debt.change.path);
        if (known)
            Object.assign(known, { isFromThisTurn: true, isPaid: false });
        else
            this.debts.push({ ...debt, isFromThisTurn: true, isPaid: false });
    }
    owes(rule, path) {
        return this.find(rule, path)?.isPaid === false;
    }
    /** Renaming a file pays nothing, and neither does a change that leaves the match. */
    follow({ path, former }) {
        for (const debt of this.debts.filter(({ change }) => change.path === former?.path)) {
            const { before, former: first } = debt.change;
            const from = first ?? (before.exists ? { path: debt.change.path, state: before } : undefined);
            this.add({ ...debt, change: { ...debt.change, path, before: { exists: false }, former: from } });
        }
    }
    /** What stands now, of the debts that `counts` picks. `answered` has a model answer a rule's question. */
    async standing(stateOf, counts, answered) {
        const violations = [];
        for (const debt of this.debts.filter(counts)) {
            const { rule, book, change, call } = debt;
            const after = await stateOf(change.path);
            const event = eventOfChange({ ...change, after }, call);
            const isUndone = [change.before, ...change.excused].some((state) => isSameState(state, after));
            const findings = isUndone
                ? []
                : await answered(book, await judge(book, event, (judged) => judged === rule));
            debt.isPaid = findings.length === 0;
            violations.push(...(await redact(book, findings)));
        }
        return violations;
    }
    /** Until now a paid debt was kept, or a stash and a pop would make its match git's doing. */
    closeTurn() {
        this.debts = this.debts
            .filter(({ isPaid }) => !isPaid)
            .map((debt) => ({ ...debt, isFromThisTurn: false }));
    }
    find(rule, path) {
        return this.debts.find((debt) => debt.rule.path === rule.path && debt.change.path === path);
    }
}

import { MATCHED, Threads } from './threads.js';
export const NO_GUARDS = [];
const byId = (a, b) => a.id - b.id;
export function idsOf(items) {
    let ids = '';
    for (const { id } of items)
        ids += `${id},`;
    return ids;
}
export const hasMatched = (branches) => branches[0] === MATCHED;
/** Gives equal branches and guards one identity, so that the automaton's states recur. */
export class Branches {
    threads;
    guarded = new Map();
    guards = new Map();
    newId;
    constructor(newId) {
        this.newId = newId;
        this.threads = new Threads(newId);
    }
    branch(thread, guards) {
        if (guards.length === 0)
            return thread;
        const sorted = guards.length === 1 ? guards : [...new Set(guards)].sort(byId);
        const key = `${thread.id}:${idsOf(sorted)}`;
        let branch = this.guarded.get(key);
        if (!branch)
            this.guarded.set(key, (branch = { id: this.newId(), thread, guards: sorted }));
        return branch;
    }
    /** The guard, or its value if that is settled. */
    guard(negate, branches) {
        if (branches.length === 0)
            return negate;
        if (hasMatched(branches))
            return !negate;
        const key = (negate ? '!' : '') + idsOf(branches);
        let guard = this.guards.get(key);
        if (!guard)
            this.guards.set(key, (guard = { id: this.newId(), negate, branches }));
        return guard;
    }
}
/** Sorted, and without the branches that another makes redundant. */
export function simplify(branches) {
    if (branches.length < 2)
        return branches;
    if (branches.includes(MATCHED))
        return [MATCHED];
    const best = new Map();
    for (const branch of branches) {
        const { family, rank } = 'thread' in branch ? branch.thread : branch;
        const key = family === undefined ? branch.id : 'thread' in branch ? `${family}:${idsOf(branch.guards)}` : family;
        if (rank > (best.get(key)?.rank ?? -Infinity))
            best.set(key, { branch, rank });
    }
    return Array.from(best.values(), ({ branch }) => branch).sort(byId);
}

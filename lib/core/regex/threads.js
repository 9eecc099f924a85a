import { EMPTY } from './tree.js';
const terminal = (id) => ({
    id,
    node: EMPTY,
    done: 0,
    rest: undefined,
    family: undefined,
    rank: 0,
    forks: [],
});
/** A match, whatever follows. */
export const MATCHED = terminal(0);
/** The end of a lookbehind's body, which counts only at the position where it is reached. */
export const ARRIVED = terminal(1);
/** A thread whose fate depends on a character that is not there yet. */
export const UNDECIDED = terminal(2);
/** A nondeterministic automaton, unfolded as the text needs it, so that `{10000}` costs nothing in advance. */
export class Threads {
    known = new Map();
    firstIds = new Map();
    newId;
    constructor(newId) {
        this.newId = newId;
    }
    of(node, rest, done = 0) {
        if (node.type === 'group')
            return this.of(node.body, rest);
        let ofNode = this.known.get(node);
        if (!ofNode)
            this.known.set(node, (ofNode = new Map()));
        const key = done === 0 ? rest.id : done * 2 ** 30 + rest.id;
        let thread = ofNode.get(key);
        if (!thread) {
            thread = { id: this.newId(), node, done, rest, family: undefined, rank: 0, forks: undefined };
            this.assignFamily(thread, rest);
            ofNode.set(key, thread);
        }
        return thread;
    }
    forksOf(thread) {
        return (thread.forks ??= this.unfold(thread, thread.rest ?? MATCHED));
    }
    unfold({ node, done }, rest) {
        if (node.type === 'choice')
            return node.options.map((option) => this.of(option, rest));
        if (node.type === 'sequence') {
            const item = node.items[done];
            return [
                item ? this.of(item, done + 1 < node.items.length ? this.of(node, rest, done + 1) : rest) : rest,
            ];
        }
        if (node.type !== 'repeat')
            return [];
        const forks = done >= node.min ? [rest] : [];
        if (done < node.max) {
            const rounds = node.max === Infinity ? Math.min(done + 1, node.min) : done + 1;
            forks.push(this.of(node.body, rounds === node.max ? rest : this.of(node, rest, rounds)));
        }
        return forks;
    }
    assignFamily(thread, rest) {
        const { node, done } = thread;
        const counts = node.type === 'repeat' && (node.min > 1 || (node.max > 1 && node.max < Infinity));
        if (!counts && rest.family === undefined)
            return;
        if (!this.firstIds.has(node))
            this.firstIds.set(node, thread.id);
        const name = this.firstIds.get(node);
        if (!counts) {
            thread.family = `${name}.${done} ${rest.family}`;
            thread.rank = rest.rank;
        }
        else if (node.max === Infinity || rest === MATCHED) {
            // Only the minimum matters, so the thread that is furthest along is the best.
            thread.family = `${name}+${rest.id}`;
            thread.rank = done;
        }
        else if (done >= node.min) {
            // Only the maximum matters, so the youngest is.
            thread.family = `${name}-${rest.id}`;
            thread.rank = -done;
        }
    }
}

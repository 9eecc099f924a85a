import { Alphabet } from './alphabet.js';
import { assertionKind } from './assertions.js';
import { Branches, hasMatched, idsOf } from './branches.js';
import { Step, UNSEEN } from './step.js';
import { EDGE } from './text-buffer.js';
import { MATCHED } from './threads.js';
import { maxLength, nodesOf } from './tree.js';
const COST_PER_STATE = 300;
const COST_PER_FULL_ALPHABET_ATOM = 30_000;
const MAX_PROOF_STATES = 16;
const MAX_PROOF_ATOMS = 64;
/** In threads, guards and states, for all the patterns of one set. It comes to about 40 MB. */
const MAX_CACHED = 120_000;
const ASCII = Array.from({ length: 128 }, (_, code) => code);
/** Bounds the memory of many automata together, by making all of them start over. */
export class CacheLimit {
    used = 0;
    resets = [];
    join(reset) {
        this.resets.push(reset);
    }
    count(items) {
        this.used += items;
    }
    enforce() {
        if (this.used <= MAX_CACHED)
            return;
        this.used = 0;
        for (const reset of this.resets)
            reset();
    }
}
/** A deterministic automaton for one pattern without backreferences, built as the text needs it. */
export class Automaton {
    alphabet;
    /** How far back the lookbehinds can see. */
    memory;
    tree;
    unicode;
    lookbehinds;
    seesPrevious;
    limit;
    store;
    states = new Map();
    rare;
    // Ids go on counting after a reset, because a search may still hold an older state.
    lastId = 2;
    constructor(tree, unicode, limit) {
        const nodes = nodesOf(tree);
        this.tree = tree;
        this.unicode = unicode;
        this.limit = limit;
        this.alphabet = new Alphabet([
            ...new Set(nodes.filter((node) => node.type === 'char').map(({ set }) => set)),
        ]);
        this.lookbehinds = nodes.filter((node) => node.type === 'look' && node.behind);
        this.memory = this.lookbehinds.reduce((sum, look) => sum + maxLength(look.body), 0);
        this.seesPrevious = nodes.some(({ type }) => type === 'start' || type === 'boundary');
        const newStore = () => new Branches(() => {
            limit.count(1);
            return ++this.lastId;
        });
        this.store = newStore();
        limit.join(() => {
            this.store = newStore();
            this.states = new Map();
        });
    }
    /** The state with nothing under way, after the character `previous`. */
    start(previous, meter) {
        return this.stateOf([], this.lookbehinds.map(() => []), previous, meter);
    }
    /** The same position with its attempts at a match forgotten, but not what the lookbehinds have seen. */
    withoutAttempts(state, meter) {
        return state.idle ? state : this.stateOf([], state.behind, state.previous, meter);
    }
    next(state, code, meter) {
        let characterClass = this.alphabet.classOf(code);
        if (characterClass === 0) {
            meter.spend(this.alphabet.size * 4);
            characterClass = this.alphabet.place(code);
        }
        return (state.next[characterClass] ??= this.follow(state, code, meter));
    }
    isCertain(state, meter) {
        if (!state.matchesAtEnd)
            return false;
        return (state.certain ??= this.matchesBefore(state, UNSEEN, meter) || this.cannotEscape(state, meter));
    }
    /** Proves that no continuation fails, as after `(?m)TODO.*$`, by visiting all that can follow if that is little. */
    cannotEscape(state, meter) {
        if (this.unicode || this.alphabet.size > MAX_PROOF_ATOMS)
            return false;
        const alwaysMatches = (codes) => {
            const reached = new Set([state]);
            for (const from of reached) {
                if (reached.size > MAX_PROOF_STATES || from.branches.length > MAX_PROOF_ATOMS)
                    return false;
                if (hasMatched(from.branches))
                    continue;
                for (const code of codes) {
                    const to = this.next(from, code, meter);
                    if (!to.matchesAtEnd)
                        return false;
                    reached.add(to);
                }
            }
            return true;
        };
        if (!alwaysMatches(ASCII))
            return false;
        if (!this.rare)
            meter.spend(this.alphabet.size * COST_PER_FULL_ALPHABET_ATOM);
        return alwaysMatches([...ASCII, ...(this.rare ??= this.alphabet.beyondAscii())]);
    }
    attempts(position) {
        return [...position.branches, this.store.threads.of(this.tree, MATCHED)];
    }
    matchesBefore(position, code, meter) {
        return hasMatched(new Step(this.store, this.lookbehinds, position, code, meter).advance(this.attempts(position)));
    }
    follow(state, code, meter) {
        this.limit.enforce();
        const step = new Step(this.store, this.lookbehinds, state, code, meter);
        const behind = this.lookbehinds.map((look) => step.advance(step.attemptsBehind(look)));
        return this.stateOf(step.advance(this.attempts(state)), behind, code, meter);
    }
    stateOf(branches, behind, code, meter) {
        const previous = this.seesPrevious ? assertionKind(code) : EDGE;
        let key = `${previous}|${idsOf(branches)}`;
        for (const attempts of behind)
            key += `|${idsOf(attempts)}`;
        let state = this.states.get(key);
        if (!state) {
            meter.spend(COST_PER_STATE);
            this.limit.count(1 + key.length / 64);
            const matchesAtEnd = this.matchesBefore({ branches, behind, previous }, EDGE, meter);
            state = {
                branches,
                behind,
                previous,
                next: [],
                idle: branches.length === 0,
                matchesAtEnd,
                certain: undefined,
            };
            this.states.set(key, state);
        }
        return state;
    }
}

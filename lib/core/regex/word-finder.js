import { fold } from './literals.js';
const SYMBOLS = 128;
const FOLDED_ASCII = Uint8Array.from({ length: SYMBOLS }, (_, unit) => fold(unit));
/**
 * An Aho–Corasick automaton over folded characters, built only as far as the text leads into it.
 * A state is the offset of its row in `table`, plus 1 if words end there.
 */
export class WordFinder {
    /** Transitions found so far. 0 is none: the first row is unused. */
    table = new Int32Array(64 * SYMBOLS);
    start;
    nodes = [undefined];
    constructor(words) {
        this.start = this.add(words, 0, undefined);
    }
    /** The owners of the words that end in this state. */
    ownersAt(state) {
        return this.nodes[state >> 7]?.owners ?? [];
    }
    /** Moves the cursor to the end of the next word, or else to `end`. Every character of every text passes through here. */
    seek(cursor, units, end) {
        let { state, position } = cursor;
        if (position === end)
            return false;
        let { table } = this;
        do {
            const unit = units[position++];
            const symbol = unit < SYMBOLS ? FOLDED_ASCII[unit] : fold(unit);
            const known = table[(state & ~1) + symbol];
            if (known !== 0)
                state = known;
            else {
                state = this.follow(state, symbol) | 0;
                table = this.table;
            }
        } while (position < end && (state & 1) === 0);
        cursor.state = state;
        cursor.position = position;
        return (state & 1) === 1;
    }
    follow(state, symbol) {
        const known = this.table[(state & ~1) + symbol];
        const node = this.nodes[state >> 7];
        if (known || !node)
            return known ?? 0;
        const shorter = node.fallback === undefined ? state : this.follow(node.fallback, symbol);
        const words = node.longer.get(symbol);
        const next = words ? this.add(words, node.depth + 1, shorter) : shorter;
        return (this.table[(state & ~1) + symbol] = next);
    }
    add(words, depth, fallback) {
        const longer = new Map();
        const owners = new Set(this.ownersAt(fallback ?? 0));
        for (const word of words) {
            const symbol = word.text.charCodeAt(depth);
            if (word.text.length === depth)
                owners.add(word.owner);
            else if (!longer.get(symbol)?.push(word))
                longer.set(symbol, [word]);
        }
        const row = (this.nodes.push({ longer, depth, fallback, owners: [...owners] }) - 1) * SYMBOLS;
        if (row === this.table.length) {
            const larger = new Int32Array(row * 2);
            larger.set(this.table);
            this.table = larger;
        }
        return row + Number(owners.size > 0);
    }
}

const NO_TRANSITIONS = Array.from({ length: 128 });
/** A node of an Aho–Corasick automaton that is built only as far as the text leads into it. */
export class WordState {
    /** Transitions found so far, by folded character. */
    next = NO_TRANSITIONS.slice();
    /** The owners of the words that end here. */
    owners;
    longer = new Map();
    depth;
    fallback;
    constructor(words, depth = 0, fallback) {
        this.depth = depth;
        this.fallback = fallback;
        const owners = new Set(fallback?.owners);
        for (const word of words) {
            if (word.text.length === depth) {
                owners.add(word.owner);
                continue;
            }
            const symbol = word.text.charCodeAt(depth);
            const group = this.longer.get(symbol);
            if (group)
                group.push(word);
            else
                this.longer.set(symbol, [word]);
        }
        this.owners = owners.size > 0 ? [...owners] : undefined;
    }
    follow(symbol) {
        const known = this.next[symbol];
        if (known)
            return known;
        const shorter = this.fallback?.follow(symbol) ?? this;
        const words = this.longer.get(symbol);
        return (this.next[symbol] = words ? new WordState(words, this.depth + 1, shorter) : shorter);
    }
}

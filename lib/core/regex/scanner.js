import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { CacheLimit } from './automaton.js';
import { MAX_LISTS } from './literals.js';
import { SLICE } from './meter.js';
import { Pattern } from './pattern.js';
import { Search } from './search.js';
import { parsePattern } from './syntax.js';
import { TextBuffer } from './text-buffer.js';
import { WordFinder } from './word-finder.js';
/** Patterns compiled together. They share their caches, and one search for all their literals. */
export class PatternSet {
    patterns;
    words;
    constructor(sources) {
        const sets = new Map();
        const limit = new CacheLimit();
        this.patterns = sources.map((source) => new Pattern(source, parsePattern(source, sets), limit));
        const words = [];
        this.patterns.forEach(({ literals }, pattern) => literals.forEach((list, rank) => {
            for (const text of list.words)
                words.push({ text, owner: pattern * MAX_LISTS + rank });
        }));
        this.words = new WordFinder(words);
    }
    select(wanted) {
        const selection = {
            missing: new Uint8Array(this.patterns.length).fill(UNWANTED),
            wordless: [],
        };
        for (const pattern of wanted) {
            const lists = this.patterns[pattern]?.literals.length ?? 0;
            selection.missing[pattern] = 2 ** lists - 1;
            if (lists === 0)
                selection.wordless.push(pattern);
        }
        return selection;
    }
}
const UNWANTED = 0xff;
const NOTHING = [];
/** Some of a set's patterns on one growing text. No call works for much longer than a slice. */
export class Scanner {
    /** Whether the last call left no work for the next. */
    isCaughtUp = true;
    set;
    findsAll;
    text = new TextBuffer();
    cursor;
    missing;
    /** By pattern: where the words of its first list end, and its search once it has been woken. */
    sightings = new Map();
    awake = [];
    constructor(set, { missing, wordless }, findsAll = false) {
        this.set = set;
        this.findsAll = findsAll;
        this.cursor = { state: set.words.start, position: 0 };
        this.missing = missing.slice();
        for (const pattern of wordless)
            this.wake(pattern);
    }
    /** Work that does not fit in this call is left for the next. */
    push(piece) {
        this.append(piece);
        return this.awake.length === 0 ? NOTHING : this.work();
    }
    /** Ends the text, and does one call's worth of the work that is left. */
    close(lastPiece = '') {
        this.text.finished = true;
        return this.push(lastPiece);
    }
    /** The length of the longest match that has begun and is not decided yet. It is unbounded while there is work left.
     * Asking may use up an outcome, so it is for a scanner that is then thrown away. */
    longestAttempt() {
        // A match can be well under way before the pattern's other words come.
        for (const pattern of this.text.finished ? [] : this.sightings.keys())
            if (this.missing[pattern] !== UNWANTED)
                this.wake(pattern);
        if (this.work().length > 0 || !this.isCaughtUp)
            return Infinity;
        return Math.max(0, ...this.awake.map(({ search }) => search.attemptLength));
    }
    get textSoFar() {
        return this.text.toString();
    }
    get isDone() {
        return this.text.finished && this.awake.length === 0;
    }
    /** Ends the text, and does all the work that is left, yielding to the event loop between slices. */
    async end(lastPiece = '') {
        const outcomes = [...this.close(lastPiece)];
        while (!this.isDone) {
            await yieldToEventLoop();
            outcomes.push(...this.work());
        }
        return outcomes;
    }
    append(piece) {
        const { text, cursor } = this;
        const { words } = this.set;
        text.append(piece);
        while (words.seek(cursor, text.units, text.length))
            this.sawWords(words.ownersAt(cursor.state), cursor.position);
    }
    sawWords(owners, end) {
        const { missing } = this;
        for (const owner of owners) {
            const rank = owner % MAX_LISTS;
            const pattern = (owner - rank) / MAX_LISTS;
            const before = missing[pattern] ?? UNWANTED;
            const after = before & ~(1 << rank);
            if (before === UNWANTED || (rank > 0 && after === before))
                continue;
            missing[pattern] = after;
            if (rank === 0)
                this.sightingOf(pattern).ends.push(end);
            if (after === 0)
                this.wake(pattern);
        }
    }
    sightingOf(pattern) {
        let sighting = this.sightings.get(pattern);
        if (!sighting)
            this.sightings.set(pattern, (sighting = { ends: [], running: undefined }));
        return sighting;
    }
    wake(pattern) {
        const sighting = this.sightingOf(pattern);
        const running = (sighting.running ??= {
            pattern,
            search: new Search(this.set.patterns[pattern], this.text, sighting.ends, this.findsAll),
            awake: false,
        });
        if (!running.awake)
            this.awake.push(running);
        running.awake = true;
    }
    work() {
        const { awake } = this;
        let outcomes = NOTHING;
        let left = SLICE;
        let kept = 0;
        let index = 0;
        for (; index < awake.length && left > 0; index++) {
            const running = awake[index];
            if (!running)
                break;
            const { pattern, search } = running;
            const before = search.meter.spent;
            const pause = search.advance(left);
            left -= search.meter.spent - before;
            if (pause === 'asleep')
                running.awake = false;
            else if (pause !== 'over')
                awake[kept++] = running;
            else {
                this.missing[pattern] = UNWANTED;
                const { found: spans, gaveUp } = search;
                if (gaveUp || spans.length > 0)
                    outcomes = [...outcomes, { pattern, spans, gaveUp }];
            }
        }
        this.isCaughtUp = left > 0;
        // Those that got no turn go first next time, so that a costly pattern cannot starve them.
        if (index < awake.length)
            this.awake = [...awake.slice(index), ...awake.slice(0, kept)];
        else
            while (awake.length > kept)
                awake.pop();
        return outcomes;
    }
}

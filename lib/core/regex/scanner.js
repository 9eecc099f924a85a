import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { CacheLimit } from './automaton.js';
import { fold } from './literals.js';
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
        this.patterns = sources.map((source) => new Pattern(parsePattern(source, sets), limit));
        this.words = new WordFinder(this.patterns.flatMap(({ literals }, owner) => literals?.words.map((text) => ({ text, owner })) ?? []));
    }
}
const FOLDED_ASCII = Uint8Array.from({ length: 128 }, (_, unit) => fold(unit));
const NOTHING = [];
/** Some of a set's patterns on one growing text. No call works for much longer than a slice. */
export class Scanner {
    /** Whether the last call left no work for the next. */
    isCaughtUp = true;
    set;
    findsAll;
    text = new TextBuffer();
    wordState;
    /** By pattern: `undefined` until it is first woken, and `null` if it is over or was never wanted. */
    running;
    awake = [];
    constructor(set, wanted, findsAll = false) {
        this.set = set;
        this.findsAll = findsAll;
        this.wordState = set.words.start;
        this.running = set.patterns.map(() => null);
        for (const pattern of wanted) {
            this.running[pattern] = undefined;
            if (!set.patterns[pattern]?.literals)
                this.wake(pattern);
        }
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
    /** The length of the longest match that has begun and is not decided yet. */
    get longestAttempt() {
        return Math.max(0, ...this.awake.map(({ search }) => search.candidates.attemptLength));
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
        const { text } = this;
        const from = text.length;
        text.append(piece);
        const { units, length } = text;
        const { words } = this.set;
        let { table } = words;
        let state = this.wordState;
        for (let at = from; at < length; at++) {
            const unit = units[at] ?? 0;
            const symbol = unit < 128 ? (FOLDED_ASCII[unit] ?? 0) : fold(unit);
            const known = table[(state & ~1) + symbol];
            if (known)
                state = known;
            else {
                state = words.follow(state, symbol);
                table = words.table;
            }
            if (state & 1)
                for (const owner of words.ownersAt(state))
                    this.wake(owner)?.candidates.sawLiteral(at + 1);
        }
        this.wordState = state;
    }
    wake(pattern) {
        let running = this.running[pattern];
        if (running === undefined) {
            const compiled = this.set.patterns[pattern];
            running = this.running[pattern] = compiled && {
                pattern,
                search: new Search(compiled, this.text, this.findsAll),
                awake: false,
            };
        }
        if (running && !running.awake) {
            running.awake = true;
            this.awake.push(running);
        }
        return running?.search;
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
                this.running[pattern] = null;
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

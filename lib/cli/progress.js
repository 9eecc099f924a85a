const INTERVAL_MS = 100;
const CLEAR_LINE = '\r\u001B[K';
/** A running count on stderr, if that is a terminal. */
export class Progress {
    shownAt = performance.now();
    isShown = false;
    words;
    constructor(verb, noun) {
        this.words = [verb, noun];
    }
    update(count) {
        if (!process.stderr.isTTY || performance.now() - this.shownAt < INTERVAL_MS)
            return;
        process.stderr.write(`${CLEAR_LINE}${this.words.join(` ${count} `)}…`);
        this.shownAt = performance.now();
        this.isShown = true;
    }
    clear() {
        if (this.isShown)
            process.stderr.write(CLEAR_LINE);
        this.isShown = false;
    }
}

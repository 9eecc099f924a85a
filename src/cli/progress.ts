const INTERVAL_MS = 100
const CLEAR_LINE = '\r\u001B[K'

/** A running count on stderr, if that is a terminal. */
export class Progress {
  private shownAt = performance.now()
  private isShown = false

  private readonly words: [verb: string, noun: string]

  constructor(verb: string, noun: string) {
    this.words = [verb, noun]
  }

  update(count: number): void {
    if (!process.stderr.isTTY || performance.now() - this.shownAt < INTERVAL_MS) return
    process.stderr.write(`${CLEAR_LINE}${this.words.join(` ${count} `)}…`)
    this.shownAt = performance.now()
    this.isShown = true
  }

  clear(): void {
    if (this.isShown) process.stderr.write(CLEAR_LINE)
    this.isShown = false
  }
}

/** Work is counted, not timed, so that it is the same on every machine. A unit is 10 to 20 ns. */
export const SLICE = 2_000_000

export class TooCostly extends Error {}

/** Counts one search's work, and stops a step that cannot be paused from outlasting a slice. */
export class Meter {
  spent = 0
  private limit = SLICE

  beginStep(): void {
    this.limit = this.spent + SLICE
  }

  spend(units: number): void {
    if ((this.spent += units) > this.limit) throw new TooCostly()
  }
}

/** Of one pattern in one text. Each match takes memory until it has been reported. */
export const MAX_MATCHES = 50_000

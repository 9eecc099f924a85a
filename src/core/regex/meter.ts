// Work is counted, not timed, so that it is the same on every machine. A unit is 10 to 70 ns.

/** One call pauses after this much. */
export const SLICE = 500_000
/** A step cannot be paused, so it is abandoned after this much. */
const MAX_STEP = 1_200_000

export class TooCostly extends Error {}

/** Counts one search's work, and stops a step that takes too long. */
export class Meter {
  spent = 0
  private limit = MAX_STEP

  beginStep(): void {
    this.limit = this.spent + MAX_STEP
  }

  spend(units: number): void {
    if ((this.spent += units) > this.limit) throw new TooCostly()
  }
}

/** Of one pattern in one text. Each match takes memory until it has been reported. */
export const MAX_MATCHES = 50_000

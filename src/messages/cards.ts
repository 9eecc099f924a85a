/** What a rule did, as cards say it. */

export const CARDS = {}

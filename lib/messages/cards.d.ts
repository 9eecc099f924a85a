/** What a rule did, as cards say it. */
export declare const CARDS: {};

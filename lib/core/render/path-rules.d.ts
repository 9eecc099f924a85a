import type { Rule } from '../rules/rule.ts';
/** The bytes that are kept free for the note on the rules that do not fit. */
export declare const NOTE_BYTES = 400;
/** Why the model gets path rules now: it read a file, or its change to one was paused or denied. */
export type PathRuleOccasion = keyof typeof LEADS;
declare const LEADS: {
    read: (file: string) => string;
    pause: (file: string) => string;
    deny: (file: string) => string;
};
/** Path rules for the model, and the first file that one of them is for. */
export interface PathRules {
    outcome: 'given';
    occasion: PathRuleOccasion;
    rules: Rule[];
    file: string;
    /** If this is the turn's last pause, how many there have been. */
    lastPause?: number;
}
/** As many of the rules as fit in what is left of `maxBytes`. With nothing spent yet, the first is cut to fit. */
export declare function fitPathRules({ occasion, rules, file }: PathRules, maxBytes: number, spent?: number): {
    text: string;
    count: number;
    bytes: number;
};
export declare function wordPathRules(notice: PathRules, maxBytes: number): {
    text: string;
    summary: string;
    log: string | undefined;
};
/** The result of a call that was denied. The rules themselves follow it in a message. */
export declare const pathDenial: (rules: Rule[]) => string;
export {};

import type { Rule } from '../rules/rule.ts';
/** Why the model gets path rules now: it read a file, or its change to one was paused or denied. */
export type Occasion = keyof typeof LEADS;
declare const LEADS: {
    read: (file: string) => string;
    pause: (file: string) => string;
    deny: (file: string) => string;
};
export interface PathMessage {
    text: string;
    summary: string;
    given: Rule[];
    bytes: number;
}
/** As many of `rules` as fit in what is left of `maxBytes`. With nothing spent yet, the first is cut to fit. */
export declare function renderPathRules(occasion: Occasion, rules: Rule[], path: string, { maxBytes, spent }: {
    maxBytes: number;
    spent: number;
}): PathMessage;
export declare function renderLeftOut(rules: Rule[], maxBytes: number): {
    text: string;
    summary: string;
};
/** The result of a call that was denied. The rules themselves follow it in a message. */
export declare const pathDenial: (rules: Rule[]) => string;
export {};

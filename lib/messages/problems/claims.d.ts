export declare const CLAIM_PROBLEMS: {
    claimedFileUnreadable: Record<import("../wording.ts").HumanLanguage, (path: string, why: string) => string>;
    claimedFileMissing: Record<import("../wording.ts").HumanLanguage, (path: string) => string>;
    claimNamesNoRule: Record<import("../wording.ts").HumanLanguage, (name: string) => string>;
    noLongerSays: Record<import("../wording.ts").HumanLanguage, (path: string, words: string) => string>;
    nearestInstruction: Record<import("../wording.ts").HumanLanguage, (line: number, text: string) => string>;
    quoteAnew: Record<import("../wording.ts").HumanLanguage, () => string>;
    quotationIsAmbiguous: Record<import("../wording.ts").HumanLanguage, (words: string, count: number, path: string) => string>;
    documentLeadsOut: Record<import("../wording.ts").HumanLanguage, () => string>;
    documentIsNoFile: Record<import("../wording.ts").HumanLanguage, () => string>;
    documentTooLarge: Record<import("../wording.ts").HumanLanguage, (limit: string) => string>;
    documentHoldsNul: Record<import("../wording.ts").HumanLanguage, () => string>;
    documentTooDeep: Record<import("../wording.ts").HumanLanguage, (seconds: number) => string>;
    exampleNumber: Record<import("../wording.ts").HumanLanguage, (at: number, count: number) => string>;
    exampleFiresOn: Record<import("../wording.ts").HumanLanguage, (place: string) => string>;
    firesOnValidExample: Record<import("../wording.ts").HumanLanguage, (which: string[]) => string>;
    missesInvalidExample: Record<import("../wording.ts").HumanLanguage, (which: string[]) => string>;
};

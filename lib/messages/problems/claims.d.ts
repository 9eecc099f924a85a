export declare const CLAIM_PROBLEMS: {
    claimedFileUnreadable: Record<import("../wording.ts").Language, (path: string, why: string) => string>;
    claimedFileMissing: Record<import("../wording.ts").Language, (path: string) => string>;
    claimNamesNoRule: Record<import("../wording.ts").Language, (name: string) => string>;
    noLongerSays: Record<import("../wording.ts").Language, (path: string, words: string) => string>;
    nearestInstruction: Record<import("../wording.ts").Language, (line: number, text: string) => string>;
    quoteAnew: Record<import("../wording.ts").Language, () => string>;
    quotationIsAmbiguous: Record<import("../wording.ts").Language, (words: string, count: number, path: string) => string>;
    documentLeadsOut: Record<import("../wording.ts").Language, () => string>;
    documentIsNoFile: Record<import("../wording.ts").Language, () => string>;
    documentTooLarge: Record<import("../wording.ts").Language, (limit: string) => string>;
    documentHoldsNul: Record<import("../wording.ts").Language, () => string>;
    documentTooDeep: Record<import("../wording.ts").Language, (seconds: number) => string>;
    exampleNumber: Record<import("../wording.ts").Language, (at: number, count: number) => string>;
    exampleFiresOn: Record<import("../wording.ts").Language, (place: string) => string>;
    firesOnValidExample: Record<import("../wording.ts").Language, (which: string[]) => string>;
    missesInvalidExample: Record<import("../wording.ts").Language, (which: string[]) => string>;
};

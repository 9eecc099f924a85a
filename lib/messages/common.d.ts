export declare const COMMON: {
    list: Record<import("./wording.ts").Language, (items: string[]) => string>;
    clauses: Record<import("./wording.ts").Language, (clauses: string[]) => string>;
    sentence: Record<import("./wording.ts").Language, (words: string) => string>;
    sentences: Record<import("./wording.ts").Language, (sentences: string[]) => string>;
    andMore: Record<import("./wording.ts").Language, (count: number) => string>;
    didYouMean: Record<import("./wording.ts").Language, (name: string) => string>;
    howToInstall: Record<import("./wording.ts").Language, () => string>;
    rules: Record<import("./wording.ts").Language, () => string>;
    ruleCount: Record<import("./wording.ts").Language, (count: number) => string>;
    builtInRuleCount: Record<import("./wording.ts").Language, (count: number) => string>;
    problemCount: Record<import("./wording.ts").Language, (count: number) => string>;
    ruleColumn: Record<import("./wording.ts").Language, () => string>;
};

export declare const COMMON: {
    list: Record<import("./wording.ts").HumanLanguage, (items: string[]) => string>;
    clauses: Record<import("./wording.ts").HumanLanguage, (clauses: string[]) => string>;
    sentence: Record<import("./wording.ts").HumanLanguage, (words: string) => string>;
    sentences: Record<import("./wording.ts").HumanLanguage, (sentences: string[]) => string>;
    andMore: Record<import("./wording.ts").HumanLanguage, (count: number) => string>;
    didYouMean: Record<import("./wording.ts").HumanLanguage, (name: string) => string>;
    howToInstall: Record<import("./wording.ts").HumanLanguage, () => string>;
    rules: Record<import("./wording.ts").HumanLanguage, () => string>;
    ruleCount: Record<import("./wording.ts").HumanLanguage, (count: number) => string>;
    builtInRuleCount: Record<import("./wording.ts").HumanLanguage, (count: number) => string>;
    problemCount: Record<import("./wording.ts").HumanLanguage, (count: number) => string>;
    ruleColumn: Record<import("./wording.ts").HumanLanguage, () => string>;
};

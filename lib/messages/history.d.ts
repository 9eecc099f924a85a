export declare const HISTORY: {
    day: Record<import("./wording.ts").HumanLanguage, (instant: string) => string>;
    'access.create': Record<import("./wording.ts").HumanLanguage, () => string>;
    'access.modify': Record<import("./wording.ts").HumanLanguage, () => string>;
    'access.delete': Record<import("./wording.ts").HumanLanguage, () => string>;
    'access.read': Record<import("./wording.ts").HumanLanguage, () => string>;
    noStoredSessions: Record<import("./wording.ts").HumanLanguage, () => string>;
    undated: Record<import("./wording.ts").HumanLanguage, () => string>;
    'replay.noCondition': Record<import("./wording.ts").HumanLanguage, (name: string) => string>;
    'replay.total': Record<import("./wording.ts").HumanLanguage, (hits: number, sessions: number, calls: number) => string>;
    'replay.unreadCalls': Record<import("./wording.ts").HumanLanguage, (calls: number) => string>;
    /** It follows the rule's name. */
    'replay.ruleTotal': Record<import("./wording.ts").HumanLanguage, (hits: number, sessions: number) => string>;
    'replay.unjudged': Record<import("./wording.ts").HumanLanguage, (outputs: number) => string>;
    'replay.cutOff': Record<import("./wording.ts").HumanLanguage, (outputs: number) => string>;
    'replay.noHits': Record<import("./wording.ts").HumanLanguage, () => string>;
    'replay.noHitsInRead': Record<import("./wording.ts").HumanLanguage, () => string>;
    'stats.total': Record<import("./wording.ts").HumanLanguage, (rules: number, sessions: number, calls: number) => string>;
    'stats.fired': Record<import("./wording.ts").HumanLanguage, () => string>;
    'stats.letThrough': Record<import("./wording.ts").HumanLanguage, () => string>;
    'stats.last': Record<import("./wording.ts").HumanLanguage, () => string>;
    'stats.neverFired': Record<import("./wording.ts").HumanLanguage, () => string>;
};

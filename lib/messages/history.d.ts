export declare const HISTORY: {
    day: Record<import("./wording.ts").Language, (instant: string) => string>;
    'access.create': Record<import("./wording.ts").Language, () => string>;
    'access.modify': Record<import("./wording.ts").Language, () => string>;
    'access.delete': Record<import("./wording.ts").Language, () => string>;
    'access.read': Record<import("./wording.ts").Language, () => string>;
    noStoredSessions: Record<import("./wording.ts").Language, () => string>;
    undated: Record<import("./wording.ts").Language, () => string>;
    'replay.noCondition': Record<import("./wording.ts").Language, (name: string) => string>;
    'replay.total': Record<import("./wording.ts").Language, (hits: number, sessions: number, calls: number) => string>;
    'replay.unreadCalls': Record<import("./wording.ts").Language, (calls: number) => string>;
    /** It follows the rule's name. */
    'replay.ruleTotal': Record<import("./wording.ts").Language, (hits: number, sessions: number) => string>;
    'replay.unjudged': Record<import("./wording.ts").Language, (outputs: number) => string>;
    'replay.cutOff': Record<import("./wording.ts").Language, (outputs: number) => string>;
    'replay.noHits': Record<import("./wording.ts").Language, () => string>;
    'replay.noHitsInRead': Record<import("./wording.ts").Language, () => string>;
    'stats.total': Record<import("./wording.ts").Language, (rules: number, sessions: number, calls: number) => string>;
    'stats.fired': Record<import("./wording.ts").Language, () => string>;
    'stats.letThrough': Record<import("./wording.ts").Language, () => string>;
    'stats.last': Record<import("./wording.ts").Language, () => string>;
    'stats.neverFired': Record<import("./wording.ts").Language, () => string>;
};

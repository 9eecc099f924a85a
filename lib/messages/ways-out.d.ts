export declare const WAYS_OUT: {
    'way.youCan': Record<import("./wording.ts").HumanLanguage, (way: string) => string>;
    'way.reload': Record<import("./wording.ts").HumanLanguage, () => string>;
    'way.overrule': Record<import("./wording.ts").HumanLanguage, (reload: string) => string>;
    'way.forgive': Record<import("./wording.ts").HumanLanguage, (commands: string[]) => string>;
    'way.approve': Record<import("./wording.ts").HumanLanguage, () => string>;
    'way.beAsked': Record<import("./wording.ts").HumanLanguage, (otherwise: string) => string>;
    'way.stage': Record<import("./wording.ts").HumanLanguage, () => string>;
};

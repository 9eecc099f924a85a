export declare const WAYS_OUT: {
    'way.youCan': Record<import("./wording.ts").Language, (way: string) => string>;
    'way.reload': Record<import("./wording.ts").Language, () => string>;
    'way.overrule': Record<import("./wording.ts").Language, (reload: string) => string>;
    'way.forgive': Record<import("./wording.ts").Language, (commands: string[]) => string>;
    'way.approve': Record<import("./wording.ts").Language, () => string>;
    'way.beAsked': Record<import("./wording.ts").Language, (otherwise: string) => string>;
    'way.stage': Record<import("./wording.ts").Language, () => string>;
};

export declare const HOST_ROWS: {
    approvalQuestion: Record<import("./wording.ts").Language, (reasons: string[]) => string>;
    ruleAsks: Record<import("./wording.ts").Language, (rule: string, about: string, advice: string) => string>;
    callDenied: Record<import("./wording.ts").Language, (rules: string) => string>;
    callNotApproved: Record<import("./wording.ts").Language, (rules: string) => string>;
    callUnasked: Record<import("./wording.ts").Language, (rules: string) => string>;
    callBeforeRule: Record<import("./wording.ts").Language, (rules: string) => string>;
    programEndedByDenial: Record<import("./wording.ts").Language, (rules: string) => string>;
    'block.gives': Record<import("./wording.ts").Language, () => string>;
    'block.replaces': Record<import("./wording.ts").Language, () => string>;
    'block.withdraws': Record<import("./wording.ts").Language, () => string>;
    inspectCall: Record<import("./wording.ts").Language, () => string>;
    providerFailed: Record<import("./wording.ts").Language, () => string>;
    keyRefused: Record<import("./wording.ts").Language, () => string>;
};

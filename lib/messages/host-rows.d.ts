export declare const HOST_ROWS: {
    approvalQuestion: Record<import("./wording.ts").HumanLanguage, (reasons: string[]) => string>;
    ruleAsks: Record<import("./wording.ts").HumanLanguage, (rule: string, about: string, advice: string) => string>;
    callDenied: Record<import("./wording.ts").HumanLanguage, (rules: string) => string>;
    callNotApproved: Record<import("./wording.ts").HumanLanguage, (rules: string) => string>;
    callUnasked: Record<import("./wording.ts").HumanLanguage, (rules: string) => string>;
    callBeforeRule: Record<import("./wording.ts").HumanLanguage, (rules: string) => string>;
    programEndedByDenial: Record<import("./wording.ts").HumanLanguage, (rules: string) => string>;
    'block.gives': Record<import("./wording.ts").HumanLanguage, () => string>;
    'block.replaces': Record<import("./wording.ts").HumanLanguage, () => string>;
    'block.withdraws': Record<import("./wording.ts").HumanLanguage, () => string>;
    inspectCall: Record<import("./wording.ts").HumanLanguage, () => string>;
    providerFailed: Record<import("./wording.ts").HumanLanguage, () => string>;
    keyRefused: Record<import("./wording.ts").HumanLanguage, () => string>;
};

export declare const REPLIES: {
    working: Record<import("./wording.ts").Language, () => string>;
    cancelCommand: Record<import("./wording.ts").Language, () => string>;
    cancelling: Record<import("./wording.ts").Language, () => string>;
    noLongerRunning: Record<import("./wording.ts").Language, () => string>;
    serverSilent: Record<import("./wording.ts").Language, () => string>;
};

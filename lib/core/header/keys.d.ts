/** Each header key, with the other names that people and tools give it. */
declare const SPELLINGS: {
    name: never[];
    description: never[];
    enabled: never[];
    alwaysApply: never[];
    trigger: never[];
    agents: never[];
    globs: string[];
    condition: string[];
    astCondition: never[];
    when: never[];
    scope: never[];
    interruptMode: never[];
    repeatMode: string[];
    repeatGap: string[];
    redact: never[];
    examples: never[];
};
export type Key = keyof typeof SPELLINGS;
export declare const keyFor: (written: string) => Key | undefined;
export declare const KEY_NAMES: string[];
export {};

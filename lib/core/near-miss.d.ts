/** The same for camelCase, snake_case and kebab-case, in any letter case. */
export declare const squash: (word: string) => string;
/** The known word that `written` is most likely a slip for, if any. */
export declare function nearMiss(written: string, known: readonly string[]): string | undefined;

/** The known word that `written` is most likely a slip for, if any. */
export declare function nearMiss(written: string, known: readonly string[]): string | undefined;

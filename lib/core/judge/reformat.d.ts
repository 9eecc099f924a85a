/** Gives `1.50`, `.5`, `1E+3` and `#FFF` one spelling each. `1.0` becomes `1.`, as it is no integer everywhere. */
export declare const withPlainNumbers: (text: string) => string;
/** Two texts of a file that differ only by a formatter's work have the same form. */
export declare function formOf(text: string, path: string): string;
export declare function isReformat(change: {
    before?: string;
    text?: string;
    paths: readonly string[];
}): boolean;

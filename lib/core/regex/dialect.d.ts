export interface PlainPattern {
    /** Plain JavaScript syntax. */
    source: string;
    ignoreCase: boolean;
    multiline: boolean;
    dotAll: boolean;
    unicode: boolean;
}
/** The letters that follow a backslash, each with the character after it. */
export declare const escapesIn: (source: string) => string[];
/** Turns what rule authors write, with leading flags and POSIX classes, into JavaScript's syntax. */
export declare function readDialect(pattern: string): PlainPattern;

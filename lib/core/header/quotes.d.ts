/** The source of a pattern for one quoted string. */
export declare const QUOTED: string;
/** A quoted string as its author meant it: in `"\d+"`, a backslash that is no YAML escape stays. */
export declare function unquote(text: string): string;
/** Splits at the commas and line breaks that are outside brackets, and takes off quotes of any kind. */
export declare function splitList(text: string): string[];
/** For words and globs, which never hold quotes of their own. Word processors curl them. */
export declare const stripQuotes: (text: string) => string;

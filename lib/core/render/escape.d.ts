export declare const TRUNCATED = "\n[truncated]";
/** Keeps text from closing one of our frames. Everything else stays as written. */
export declare function escapeText(text: string): string;
/** Makes text safe between double quotes, and keeps it on one line. */
export declare function escapeAttribute(value: string): string;
/** JSON between single quotes, on one line. JSON's own escapes keep it from ending the attribute or the tag. */
export declare const quoteJson: (value: unknown) => string;
/** The longest start of already escaped text that fits in `maxBytes`. */
export declare function cutEscaped(escaped: string, maxBytes: number): string;
/** Escaped text in at most `maxBytes`, with a marker if it had to be cut. */
export declare function fitText(text: string, maxBytes: number): string;

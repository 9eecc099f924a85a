/** The text to parse, at the same offsets. The grammar misreads a last line that has no line break. */
export declare function safeMarkdown(text: string): string;

/** Keeps from Markdown's parser the texts that crash the process. */
/** The text to parse, at the same offsets. The grammar misreads a last line that has no line break. */
export declare function safeMarkdown(text: string): string;

/** A file's text, in the encoding that its byte order mark names or else UTF-8. */
export declare const decodeText: (bytes: Uint8Array) => string;
/** Nothing for a binary file. */
export declare function textOfFile(bytes: Uint8Array): string | undefined;
/** The same, with the line ends that a model would write. */
export declare function sourceIfText(bytes: Uint8Array): string | undefined;

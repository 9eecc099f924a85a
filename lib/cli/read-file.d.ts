/** Such as "no such file or directory". */
export declare const causeOf: (error: unknown) => string;
/** With the line ends that a model would write, so that a rule means the same on Windows. */
export declare const sourceText: (bytes: Uint8Array) => string;
/** A file that the user named. */
export declare function readNamed(path: string): Buffer;

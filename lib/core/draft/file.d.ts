/** The rule file in a model's answer, without the words or the code fence around it. */
export declare function fileIn(answer: string): string;
/** A draft is untrusted, so its name is reduced to what is a plain file name everywhere. */
export declare function slugOf(name: string): string;
/** The file with `name` as its only name. */
export declare function withName(fileText: string, name: string): string;

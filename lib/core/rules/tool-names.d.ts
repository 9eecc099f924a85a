/** `name` is in lower case. */
export declare const dshNameFor: (name: string) => string | undefined;

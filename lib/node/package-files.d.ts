/** A path in this package. */
export declare const packageFile: (...names: string[]) => string;

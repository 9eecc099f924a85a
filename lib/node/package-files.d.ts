/** A path in this package. The build moves code between files, so none can count on its own place. */
export declare const packageFile: (...names: string[]) => string;

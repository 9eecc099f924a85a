/** Nothing if there is more than `maxBytes`. The rest is still read, since the writer may fail on a closed pipe. */
export declare function readInput(maxBytes: number): string | undefined;
export declare function writeOutput(text: string): void;

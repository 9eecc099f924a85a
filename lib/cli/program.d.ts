/** Gives the name of the command, if it ran to its end and the code that it compiled is worth keeping. */
export declare function main(): Promise<string | undefined>;

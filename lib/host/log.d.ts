/** One line on stderr. `ctx.logger` prints nothing in the host's own profiles. */
export declare function warn(message: string): void;
/** Runs `action`, and reports a fault of ours instead of letting it fail the user's turn. */
export declare function contained<T>(task: string, action: () => T | Promise<T>): Promise<T | undefined>;

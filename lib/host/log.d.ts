/** One line on stderr. `ctx.logger` prints nothing in the host's own profiles. */
export declare function warn(message: string): void;

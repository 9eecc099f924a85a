/** What we put in place of the host's own rows and prompts. */
export declare const HOST_ROWS: {};

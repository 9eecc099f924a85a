/** The replies to commands. */
export declare const REPLIES: {};

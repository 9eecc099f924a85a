/** Tells contents apart, without keeping them. */
export declare const digestOf: (content: string | Uint8Array) => string;
export declare const sha256Of: (content: string | Uint8Array) => string;

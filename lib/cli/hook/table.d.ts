export declare const MESSAGES: {};

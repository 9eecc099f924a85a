export declare const SAME_COMMANDS: string[][];

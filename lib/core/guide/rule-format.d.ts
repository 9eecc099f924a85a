export declare const RULE_FORMAT: string;

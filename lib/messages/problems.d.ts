/** What is wrong with a rule file, and why a rule could not be judged. */
export declare const PROBLEMS: {};

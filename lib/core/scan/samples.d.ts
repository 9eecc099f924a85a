import type { Result } from './verdicts.ts';
export interface ShownMatch {
    /** Absent where its name may hold a secret. */
    file?: string;
    line: number;
    /** The line is in the file's old text. */
    isRemoval?: boolean;
    /** What matched and where, in one line. */
    text: string;
    excerpt: string[];
}
export declare function shownMatch(result: Result): ShownMatch;
/** A few samples from groups such as files: the first of each group, then the second of each, and so on. */
export declare const spread: <Sample>(groups: Sample[][], count: number) => Sample[];

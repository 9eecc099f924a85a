import { type Text } from '../../messages/index.ts';
import type { Result } from './verdicts.ts';
/** The key of a sample's `text` as data. JSON leaves a symbol out. */
export declare const WORDS: unique symbol;
export interface ShownMatch {
    /** Absent where its name may hold a secret. */
    file?: string;
    line: number;
    /** The line is in the file's old text. */
    isRemoval?: boolean;
    /** What matched and where, in one line. */
    text: string;
    [WORDS]: Text;
    excerpt: string[];
}
export declare function shownMatch(result: Result): ShownMatch;
/** A few samples from groups such as files: the first of each group, then the second of each, and so on. */
export declare const spread: <Sample>(groups: Sample[][], count: number) => Sample[];

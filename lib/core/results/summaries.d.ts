import { type Runner } from './runners.ts';
export interface Summary {
    runner: Runner;
    says: 'passed' | 'failed' | 'empty';
}
export declare const withoutEscapes: (text: string) => string;
/** The runners' summaries in a command's output, in order. A run of equal summaries is given once. */
export declare function summariesIn(output: string): Summary[];

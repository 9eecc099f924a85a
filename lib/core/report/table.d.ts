import type { Style } from './style.ts';
/** Rows whose columns line up, in Chinese too. A column that is empty in every row is left out. */
export declare function tableLines(titles: string[], rows: string[][], style: Style): string[];
/** Someone's own text, such as a rule's body. */
export declare const verbatim: (text: string) => string[];

import type { Style } from './style.ts';
/** How a table's row and someone's own text are indented. `/omfg undo` reads a rule back from a stored reply. */
export declare const ROW = "  ";
export declare const VERBATIM = "    ";
/** Rows whose columns line up, in Chinese too. A column that is empty in every row is left out. */
export declare function tableLines(titles: string[], rows: string[][], style: Style): string[];
/** Indents someone's own text, such as a rule's body, and leaves it otherwise as it is. */
export declare const verbatim: (text: string) => string[];

/** Makes the parts of a report, and writes them as the lines that a terminal shows and that the host stores. */
import { type Part } from '../../contract.ts';
import { type Text } from '../../messages/index.ts';
import type { Style } from './style.ts';
export declare const paragraph: (text: Text) => Part;
export declare const heading: (text: Text) => Part;
/** A blank line goes around each table with its heading, and around each verbatim text. */
export declare function linesOf(parts: Part[], style: Style): string[];

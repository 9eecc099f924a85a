/** Makes the parts of a report, and writes them as the lines that a terminal shows and that the host stores. */
import { type Emphasis, type TextLine, type ReportPart, type TextSpan } from '../../contract.ts';
import { type Text } from '../../messages/index.ts';
import type { Style } from './style.ts';
export declare const paragraph: (text: Text) => ReportPart;
export declare const heading: (text: Text) => ReportPart;
export declare const outline: (...lines: TextLine[]) => ReportPart;
export declare const line: (depth: number, ...spans: TextSpan[]) => TextLine;
export declare const span: (emphasis: Emphasis, text: Text) => TextSpan;
/** A blank line goes around each table with its heading, and around each verbatim text and outline. */
export declare function linesOf(parts: ReportPart[], style: Style): string[];

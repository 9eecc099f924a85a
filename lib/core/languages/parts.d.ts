/**
 * The parts of a file that `in` can name. Code, comments and strings divide a file between them. Logic is what a
 * test could notice: all but comments, wording, styling, static markup and log statements.
 */
import type { AstParser } from '../conditions/ast/parser.ts';
import type { Span } from '../events/event.ts';
export declare const PARTS: readonly ['code', 'comments', 'strings', 'logic'];
export type Part = (typeof PARTS)[number];
interface Source {
    paths: readonly string[];
    text: string;
    isFragment?: boolean;
}
/** Whether the parts of such a file can be told apart here. Markdown has none: its prose is all that it is for. */
export declare const hasParts: (parser: AstParser, extension: string) => boolean;
/** The stretches of the text that are in any of `parts`, sorted and merged. Undefined where there is no grammar, so that nothing is narrowed. */
export declare function spansOfParts(parser: AstParser, source: Source, parts: readonly Part[]): Promise<Span[] | undefined>;
/** Whether a change alters any of `parts`, other than by formatting. True where there is no grammar. */
export declare function altersParts(parser: AstParser, change: Source & {
    before: string;
}, parts: readonly Part[]): Promise<boolean>;
export {};

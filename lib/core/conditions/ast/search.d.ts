import type { Span } from '../../events/event.ts';
import type { Language } from '../../languages/index.ts';
import { type AstParser, type SgNode } from './parser.ts';
import { type AstQuery } from './queries.ts';
/**
 * An edit's fragment, such as a lone method, may parse only inside the code that it came from. `offset` is where
 * the text starts in the tree.
 */
export declare function parseCode(parser: AstParser, language: Language, text: string, isFragment: boolean): Promise<{
    root: SgNode;
    offset: number;
}>;
/** Runs ast-grep queries, each prepared once for each language. */
export declare class AstSearch {
    private readonly parser;
    private readonly tokens;
    private readonly configs;
    constructor(parser: AstParser);
    /** Where each query matches. Throws if ast-grep cannot be loaded. */
    find(queries: AstQuery[], language: Language, text: string, isFragment: boolean): Promise<Map<AstQuery, Span[]>>;
    private configOf;
}

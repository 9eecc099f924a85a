import type { AstParser } from '../conditions/ast/parser.ts';
import type { Code } from './files.ts';
import type { Outline } from './outline.ts';
export declare function outlineCode(parser: AstParser, { language, text }: Code, { isInTest, isFragment, signal }: {
    isInTest: boolean;
    isFragment: boolean;
    signal: AbortSignal;
}, outline: Outline): Promise<void>;

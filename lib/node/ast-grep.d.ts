import type { AstParser } from '../core/conditions/ast/parser.ts';
/** Loads the native module on first use. */
export declare const astParser: AstParser;

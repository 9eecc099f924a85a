import type { AstParser } from '../core/conditions/ast/parser.ts';
import type { AstCheck } from '../core/rules/conditions.ts';
/** Loads the native module on first use. */
export declare const astParser: AstParser;
export declare const checkAst: AstCheck;

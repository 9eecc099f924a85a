import type { AstParser } from '../core/conditions/ast/parser.ts';
import { type Language } from '../core/languages/index.ts';
/** The names of a grammar's fields. Its package lists them among the node types, as JSON or as a declaration. */
export declare function fieldsOf(language: Language): string[];
/** Loads the native module on first use. */
export declare const astParser: AstParser;

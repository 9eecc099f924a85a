/**
 * Turns a pattern into a rule object. ast-grep compares only the punctuation of a TOML string or a Markdown heading,
 * so that `"*"` would match `"1.0"`. It also minds the case of SQL's keywords, and has no metavariable for a TOML value.
 */
import type { NapiConfig } from '@ast-grep/napi';
import type { Language } from '../../languages/index.ts';
import type { SgNode } from './parser.ts';
type Rule = NapiConfig['rule'];
/** Writes the metavariables outside strings as `"=$A"`, which is valid TOML both as a key and as a value. */
export declare const asToml: (pattern: string) => string;
/** The rule for a metavariable. ast-grep misreads `$_` in these grammars, and in Markdown any name with a `_`. */
export declare function anyNode(pattern: string, language: string): Rule;
/**
 * Builds the rule object. `root` is the pattern's tree, parsed with the language's `expando` character for each `$`.
 */
export declare function spellOut(root: SgNode, { name, expando }: Pick<Language, 'name' | 'expando'>): Rule;
export {};

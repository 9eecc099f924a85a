import type { NapiConfig } from '@ast-grep/napi';
import { type Text } from '../../../messages/index.ts';
import type { Language } from '../../languages/index.ts';
import { type AstParser } from './parser.ts';
/** An ast-grep pattern, or a rule object. */
export type AstQuery = string | Record<string, unknown>;
/** The query as ast-grep takes it for one language. Throws if the query is not valid in that language. */
export declare function configFor(parser: AstParser, language: Language, query: AstQuery): NapiConfig;
/** Why a query is broken. Gives nothing if the query is valid in any one of these languages. */
export declare function queryProblem(parser: AstParser, query: AstQuery, languages: Language[]): Text | undefined;

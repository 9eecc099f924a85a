import type { Header } from '../header/header.ts';
import type { AstQuery, Condition } from './rule.ts';
/** Why a query is broken in every language, if it is. */
export type AstCheck = (query: AstQuery) => string | undefined;
/** The `condition` entries that are sound: regular expressions, and globs that stand for files. */
export declare function readConditions(header: Header): {
    patterns: Condition[];
    files: Condition[];
};
export declare function readQueries(header: Header, check?: AstCheck): Condition<AstQuery>[];

import type { AstQuery } from './ast/queries.ts';
import { type Condition, type ConditionKind } from './kind.ts';
/** Any one will do. */
interface Wanted {
    patterns: Condition<string>[];
    queries: Condition<AstQuery>[];
}
/** `require`: it holds for a changed file that has no match of any entry. */
export declare const required: ConditionKind<Wanted>;
export {};

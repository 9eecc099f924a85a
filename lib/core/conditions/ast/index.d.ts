import { type Value } from '../../header/value.ts';
import type { ConditionKind } from '../kind.ts';
import { type AstQuery } from './queries.ts';
/** Unquoted, `{ $A: $A }` and `color: $C` are mappings to YAML too. */
export declare const isRuleObject: (entry: Value) => boolean;
export declare const ast: ConditionKind<AstQuery>;

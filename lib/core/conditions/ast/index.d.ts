import type { ConditionKind } from '../kind.ts';
import { type AstQuery } from './queries.ts';
export declare const ast: ConditionKind<AstQuery>;

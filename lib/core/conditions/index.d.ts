import type { Condition, ConditionKind } from './kind.ts';
export declare const KINDS: readonly ConditionKind[];
export declare function kindOf({ kind }: Condition): ConditionKind;

import type { ConditionKind } from './kind.ts';
/** `question`: yes means that the rule is broken. The judge asks no model itself, so it hands the question on. */
export declare const question: ConditionKind<string>;

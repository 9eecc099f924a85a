import { type ConditionKind } from './kind.ts';
/** `condition`: regular expressions. */
export declare const regex: ConditionKind<string>;

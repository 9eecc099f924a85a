import type { Part } from '../languages/parts.ts';
import { type Contents } from './contents.ts';
import { type ConditionKind } from './kind.ts';
/** `require`: a changed file breaks the rule if it has no match of any entry. */
export declare const required: ConditionKind<Contents & {
    parts?: Part[];
}>;

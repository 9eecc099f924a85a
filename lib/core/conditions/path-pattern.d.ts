import { type ConditionKind } from './kind.ts';
/** A regular expression on a file's path. Only hookify's files have one, so it has no key of its own. */
export declare const pathPattern: ConditionKind<string>;

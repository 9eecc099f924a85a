import type { ConditionKind } from './kind.ts';
/** A `condition` that is plainly a glob, such as `*.sql`: any change to such a file. */
export declare const glob: ConditionKind<string>;

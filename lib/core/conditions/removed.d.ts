import { type Contents } from './contents.ts';
import type { ConditionKind } from './kind.ts';
/**
 * Makes the kind for `removed` or `changed`. The kind only finds a file's matches, and the judge compares those
 * before and after a change.
 */
export declare const comparing: (key: string) => ConditionKind<Contents>;
/** `removed`: a change leaves a file with fewer matches. `judge/removals.ts` counts them. */
export declare const removed: ConditionKind<Contents>;

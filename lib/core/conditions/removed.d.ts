import { type Contents } from './contents.ts';
import type { ConditionKind } from './kind.ts';
/** A kind that is about a file's matches before and after a change. This finds them, and the judge compares. */
export declare const comparing: (key: string) => ConditionKind<Contents>;
/** `removed`: a change leaves a file with fewer matches. `judge/removals.ts` counts them. */
export declare const removed: ConditionKind<Contents>;

import { type Contents } from './contents.ts';
import type { ConditionKind } from './kind.ts';
/** `removed`: a change leaves a file with fewer matches. This file finds them, and `judge/removals.ts` counts. */
export declare const removed: ConditionKind<Contents>;

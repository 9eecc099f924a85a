import type { Contents } from './contents.ts';
import type { ConditionKind } from './kind.ts';
/** `changed`: a change adds, removes or alters a match. `judge/alterations.ts` compares the matches' texts. */
export declare const changed: ConditionKind<Contents>;

import type { Contents } from './contents.ts'
import type { ConditionKind } from './kind.ts'
import { comparing } from './removed.ts'

/** `changed`: a change adds, removes or alters a match. `judge/alterations.ts` compares the matches' texts. */
export const changed: ConditionKind<Contents> = {
  ...comparing('changed'),
  comparesTexts: true,
  // Other tools have the keys `change` and `changes`, which are not to be taken for typos of this one.
  isForeign: true,
}

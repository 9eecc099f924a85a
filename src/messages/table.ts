/** Every table in one. The command line has `cli/table.ts` in its place. */
import { CARDS } from './cards.ts'
import { COMMON } from './common.ts'
import { HOST_ROWS } from './host-rows.ts'
import { NOTES } from './notes.ts'
import { PROBLEMS } from './problems.ts'
import { REPLIES } from './replies.ts'
import { STATUS } from './status.ts'
import { VIOLATIONS } from './violations.ts'
import { WAYS_OUT } from './ways-out.ts'

export const MESSAGES = {
  ...COMMON,
  ...CARDS,
  ...NOTES,
  ...HOST_ROWS,
  ...PROBLEMS,
  ...REPLIES,
  ...STATUS,
  ...VIOLATIONS,
  ...WAYS_OUT,
}

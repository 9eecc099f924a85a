/** What is wrong with a rule file or a feature, and why a rule could not be judged. */
import { CLAIM_PROBLEMS } from './problems/claims.ts'
import { CONDITION_PROBLEMS } from './problems/conditions.ts'
import { DISABLERS } from './problems/disablers.ts'
import { FAILURES } from './problems/failures.ts'
import { FILE_PROBLEMS } from './problems/files.ts'
import { HEADER_PROBLEMS } from './problems/header.ts'
import { HEALTH } from './problems/health.ts'

export const PROBLEMS = {
  ...FILE_PROBLEMS,
  ...HEADER_PROBLEMS,
  ...CONDITION_PROBLEMS,
  ...CLAIM_PROBLEMS,
  ...DISABLERS,
  ...FAILURES,
  ...HEALTH,
}

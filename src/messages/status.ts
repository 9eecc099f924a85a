/** How a session's rules stand: the status, its panel, and the commands that change it. */
import { RULE_LIST } from './rule-list.ts'

export const STATUS = { ...RULE_LIST }

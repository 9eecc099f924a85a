/**
 * The build gives the command line this in place of the table of messages, which would add a twelfth to every hook's work.
 * This table holds what a denial says. Any other message is loaded when it is first worded.
 */
import { lazily } from '../core/on-demand.ts'
import { COMMON } from '../messages/common.ts'
import { HOST_ROWS } from '../messages/host-rows.ts'
import type * as Table from '../messages/table.ts'
import { VIOLATIONS } from '../messages/violations.ts'
import { WAYS_OUT } from '../messages/ways-out.ts'

// The script's own `require` takes the file from V8's stored code.
const whole = lazily(() => require('./all-messages.cjs') as typeof Table)
const atHand: Record<PropertyKey, unknown>[] = [COMMON, HOST_ROWS, VIOLATIONS, WAYS_OUT]

export const MESSAGES = new Proxy(
  {},
  { get: (_, id) => atHand.find((table) => id in table)?.[id] ?? Reflect.get(whole().MESSAGES, id) },
)

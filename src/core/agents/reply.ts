import { type Arguments, stringOf } from '../tools/tool.ts'
import type { HookAnswer } from './hooked.ts'

/**
 * The reply that all three agents understand. It denies a call or sends the model back. A member that is undefined
 * is left out of the JSON, which matters as Codex runs the call if a reply has a key that it does not know.
 */
export function commonReply(
  { decision, context, forUser }: HookAnswer,
  payload: Arguments,
  specific?: object,
): object {
  const hasSpecific = context !== undefined || specific !== undefined
  return {
    ...(decision && { decision: 'block', reason: decision.reason }),
    systemMessage: forUser,
    hookSpecificOutput: hasSpecific
      ? { hookEventName: stringOf(payload.hook_event_name), additionalContext: context, ...specific }
      : undefined,
  }
}

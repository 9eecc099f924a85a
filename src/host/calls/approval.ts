import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { inLanguage, type HumanLanguage, type Text } from '../../messages/index.ts'
import type { AgentState } from '../session/sessions.ts'

/** The part of the host's approval service that we use. */
interface Approval {
  config?: { policy?: string }
  overrideOf?(session: Agent['session']): string | undefined
  request(
    question: Pick<ToolExecution, 'callId' | 'signal'> & {
      agent: Agent
      toolName: string
      reason: string
      /** Later hosts show this in place of `reason`. */
      displayReason: Record<HumanLanguage, string>
    },
  ): Promise<'allowed-once' | 'rejected' | 'cancelled' | 'unavailable'>
}

export type ApprovalOutcome = 'approved' | 'rejected' | 'nobody-to-ask'

/**
 * Asks the user about a call. Returning `ask` from `tools/pre-execute` would do that too, but then the model
 * would not hear why it was refused, and we would not hear the answer.
 */
export async function askApproval(
  ctx: Context,
  { agent, questions }: AgentState,
  call: ToolExecution,
  question: Text,
): Promise<ApprovalOutcome> {
  const approval = ctx.get('approval') as Approval | undefined
  // Under this policy the host answers "rejected" without having asked anyone.
  if (!approval || (approval.overrideOf?.(agent.session) ?? approval.config?.policy) === 'never')
    return 'nobody-to-ask'
  const { name: toolName, callId, signal } = call
  const wordedIn = (language: HumanLanguage) => inLanguage(language, question).toWellFormed()
  const displayReason = { en: wordedIn('en'), zh: wordedIn('zh') }
  const open = { reason: displayReason.en, question }
  questions.add(open)
  const outcome = await approval
    .request({ agent, toolName, callId, signal, reason: open.reason, displayReason })
    .finally(() => questions.delete(open))
  return outcome === 'allowed-once' ? 'approved' : outcome === 'unavailable' ? 'nobody-to-ask' : 'rejected'
}

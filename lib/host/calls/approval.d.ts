import type { Context } from '@deepseek-ai/cordis';
import type { ToolExecution } from '@deepseek-ai/dsh-tools';
import { type Text } from '../../messages/index.ts';
import type { AgentState } from '../session/sessions.ts';
export type ApprovalOutcome = 'approved' | 'rejected' | 'nobody-to-ask';
/**
 * Asks the user about a call. Returning `ask` from `tools/pre-execute` would do that too, but then the model
 * would not hear why it was refused, and we would not hear the answer.
 */
export declare function askApproval(ctx: Context, { agent, questions }: AgentState, call: ToolExecution, question: Text): Promise<ApprovalOutcome>;

import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { Shared } from '../../shared.ts';
export declare const SECTION = "agents-rules";
/**
 * Puts the rules block into the system prompt.
 * @returns a test of whether an agent's prompt really has it: a preset may discard sections.
 */
export declare function offerPromptSection(ctx: Context, { sessions }: Shared): (agent: Agent) => Promise<boolean>;

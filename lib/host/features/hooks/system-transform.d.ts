import type { Agent } from '@deepseek-ai/dsh-agent';
import type { PromptAssembly } from '@deepseek-ai/dsh-system-prompt';
import type { HookRunner } from './runner.ts';
/** Lets hooks change the system prompt, which they see as plain text, with its variables filled in. */
export declare function transformSystem(assembly: PromptAssembly, runners: HookRunner[], agent: Agent, signal?: AbortSignal): Promise<PromptAssembly>;

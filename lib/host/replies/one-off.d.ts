import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { GenerateOptions, StreamChunk } from '@deepseek-ai/dsh-llm';
type Request = Partial<GenerateOptions> & Pick<GenerateOptions, 'messages'> & {
    signal: AbortSignal;
};
/** One request outside the conversation, to the session's model unless the request names another. */
export declare function askOnce(ctx: Context, agent: Agent, request: Request, onChunk?: (chunk: StreamChunk) => void): Promise<string>;
export {};

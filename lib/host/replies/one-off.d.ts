import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { GenerateOptions, StreamChunk } from '@deepseek-ai/dsh-llm';
type Request = Pick<GenerateOptions, 'system' | 'messages'> & {
    provider?: string;
    model?: string;
    /** Think as little as the model can. By default it thinks as it does in the session. */
    isQuick?: boolean;
    signal: AbortSignal;
};
/**
 * One request outside the conversation, to the session's model unless the request names another. It sets no
 * `maxTokens` of its own: thinking counts against that limit, and a model may think whatever efforts it lists.
 */
export declare function askOnce(ctx: Context, agent: Agent, { isQuick, ...request }: Request, onChunk?: (chunk: StreamChunk) => void): Promise<string>;
export {};

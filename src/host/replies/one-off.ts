import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { GenerateOptions, LlmResolvedModelInfo, StreamChunk } from '@deepseek-ai/dsh-llm'
import { message, WordedError } from '../../messages/index.ts'

type Request = Pick<GenerateOptions, 'system' | 'messages'> & {
  provider?: string
  model?: string
  /** Think as little as the model can. By default it thinks as it does in the session. */
  isQuick?: boolean
  signal: AbortSignal
}

/** The host's names for efforts, from the cheapest up. An adapter may have others, and lists them in any order. */
const CHEAP_EFFORTS = ['off', 'minimal', 'low', 'medium', 'high']

/**
 * Some servers leave the thinking in the text, and some of those send only its closing tag. A drafted rule may
 * mention that tag, so alone it counts only at the start of a line, or right before JSON, a header or a fence.
 */
const THINKING = /^\s*<think>[^]*?<\/think>|^[^]*?(?:\n<\/think>|<\/think>(?=\{|---|```))/

/** The host refuses an effort that the model does not list, and many models list none. */
function cheapestEffort({ reasoning }: LlmResolvedModelInfo): GenerateOptions['reasoningEffort'] {
  const efforts = reasoning?.efforts.map(({ id }) => id) ?? []
  return CHEAP_EFFORTS.flatMap((name) => efforts.filter((id) => id === name))[0] ?? efforts[0]
}

/**
 * One request outside the conversation, to the session's model unless the request names another. It sets no
 * `maxTokens` of its own: thinking counts against that limit, and a model may think whatever efforts it lists.
 */
export async function askOnce(
  ctx: Context,
  agent: Agent,
  { isQuick, ...request }: Request,
  onChunk?: (chunk: StreamChunk) => void,
): Promise<string> {
  const llm = ctx.get('llm')
  const config = agent.session.requestHeader()?.config ?? agent.options
  const { provider = config.provider, model = config.model, signal } = request
  if (!llm || !provider || !model) throw new WordedError(message('noModelYet'))
  // The session's effort and limit may not fit another model.
  const own = provider === config.provider && model === config.model ? config : {}
  const options: GenerateOptions = { ...own, ...request, provider, model }
  if (isQuick) options.reasoningEffort = cheapestEffort(await llm.resolveModelInfo(provider, model, signal))
  let answer = ''
  for await (const chunk of llm.stream(options)) {
    signal.throwIfAborted()
    onChunk?.(chunk)
    if (chunk.type === 'block-end' && chunk.block.type === 'text') answer += chunk.block.text
    if (chunk.type === 'finish' && 'failure' in chunk.reason)
      throw new WordedError(message('modelFailed', chunk.reason.failure.message))
    if (chunk.type === 'finish' && chunk.reason.kind === 'max-tokens')
      throw new WordedError(message('modelOutOfTokens'))
  }
  return answer.replace(THINKING, '')
}

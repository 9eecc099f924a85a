// OpenAI-style chat completions, which the host from npm speaks.
const textOf = ({ content }) =>
  typeof content === 'string' ? content : (content ?? []).map((part) => part.text ?? '').join('')

const frame = (choice) => `data: ${JSON.stringify({ choices: [{ index: 0, ...choice }] })}\n\n`

export function read(body) {
  const messages = body.messages.map((message) => ({
    role: message.role,
    text: textOf(message),
    ...(message.role === 'assistant' && {
      thinking: message.reasoning_content ?? '',
      calls: (message.tool_calls ?? []).map(({ id, function: { name, arguments: json } }) => ({
        id,
        name,
        json,
      })),
    }),
    ...(message.role === 'tool' && { callId: message.tool_call_id }),
  }))
  return {
    messages: messages.filter(({ role }) => role !== 'system'),
    system: messages.find(({ role }) => role === 'system')?.text ?? '',
    tools: (body.tools ?? []).map((tool) => tool.function.name),
  }
}

export function* stream(blocks) {
  let index = 0
  for (const { type, pieces, id, name, whole = '' } of blocks) {
    if (type === 'call') {
      yield frame({
        delta: { tool_calls: [{ index, id, type: 'function', function: { name, arguments: whole } }] },
      })
      for (const piece of pieces)
        yield frame({ delta: { tool_calls: [{ index, function: { arguments: piece } }] } })
      index++
    } else {
      const field = type === 'thinking' ? 'reasoning_content' : 'content'
      for (const piece of pieces) yield frame({ delta: { [field]: piece } })
    }
  }
}

export function ending(blocks, usage) {
  const reason = blocks.some(({ type }) => type === 'call') ? 'tool_calls' : 'stop'
  const counts = usage && { choices: [], usage: { prompt_tokens: usage[0], completion_tokens: usage[1] } }
  return `${frame({ delta: {}, finish_reason: reason })}${counts ? `data: ${JSON.stringify(counts)}\n\n` : ''}data: [DONE]\n\n`
}

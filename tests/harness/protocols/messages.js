// Anthropic-style Messages, which the host from the wheel speaks.
const joined = (blocks, field = 'text') => blocks.map((block) => block[field] ?? '').join('')

const frame = (type, fields) => `event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`

/** The host merges neighbouring user messages and tool results into one. This takes them apart again. */
function entriesOf({ role, content }) {
  if (role === 'assistant') {
    const calls = content
      .filter(({ type }) => type === 'tool_use')
      .map(({ id, name, input }) => ({ id, name, json: JSON.stringify(input) }))
    return [{ role, text: joined(content), thinking: joined(content, 'thinking'), calls }]
  }
  return content.map((block) =>
    block.type === 'tool_result'
      ? { role: 'tool', text: joined(block.content), callId: block.tool_use_id }
      : { role, text: block.text ?? '' },
  )
}

export function read(body) {
  const entries = body.messages.flatMap(entriesOf)
  // A system prompt that changes in mid-session is sent again, whole, among the messages.
  const updated = entries.findLast(({ role, text }) => role === 'system' && text)
  return {
    messages: entries.filter(({ role }) => role !== 'system'),
    system: updated?.text ?? body.system ?? '',
    tools: (body.tools ?? []).map(({ name }) => name),
  }
}

const DELTAS = {
  thinking: (thinking) => ({ type: 'thinking_delta', thinking }),
  text: (text) => ({ type: 'text_delta', text }),
  call: (json) => ({ type: 'input_json_delta', partial_json: json }),
}

const opening = ({ type, id, name, whole = '{}' }) =>
  type === 'call' ? { type: 'tool_use', id, name, input: JSON.parse(whole) } : { type, [type]: '' }

export function* stream(blocks) {
  yield frame('message_start', { message: { role: 'assistant', content: [], usage: {} } })
  for (const [index, block] of blocks.entries()) {
    if (index > 0) yield frame('content_block_stop', { index: index - 1 })
    yield frame('content_block_start', { index, content_block: opening(block) })
    for (const piece of block.pieces)
      yield frame('content_block_delta', { index, delta: DELTAS[block.type](piece) })
  }
}

/** The last block ends only here, so that a reply that is held stays open in both protocols. */
export function ending(blocks, usage) {
  const reason = blocks.some(({ type }) => type === 'call') ? 'tool_use' : 'end_turn'
  return [
    blocks.length > 0 ? frame('content_block_stop', { index: blocks.length - 1 }) : '',
    frame('message_delta', {
      delta: { stop_reason: reason },
      usage: usage && { input_tokens: usage[0], output_tokens: usage[1] },
    }),
    frame('message_stop'),
  ].join('')
}

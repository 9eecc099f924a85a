// One made-up session, written out as each agent would store it. A step is `{ say }`, `{ run, fails, output }`,
// `{ write, text }` or `{ edit, was, from, to }`, and each list of steps is a turn. dsh also has `{ read, text }`.

const jsonl = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join('')

/** Each step has an id and a time of its own, which a fork shares. */
const numbered = (turns, { start = Date.UTC(2026, 0, 2), prefix = 'id' }) =>
  turns.map((steps, turn) =>
    [...steps, ...(steps.at(-1)?.say ? [] : [{ say: 'Done.' }])].map((step, at) => ({
      ...step,
      id: `${prefix}-${turn}-${at}`,
      time: start + turn * 1000 + at,
    })),
  )

export function claudeLog(turns, { cwd, session, ...options }) {
  return jsonl(
    numbered(turns, options).flatMap((steps) => [
      {
        type: 'user',
        sessionId: session ?? 's',
        cwd,
        uuid: `${steps[0].id} ask`,
        message: { content: 'Go on' },
      },
      ...steps.flatMap(({ id, time, say, run, fails, write, text, edit, was, from, to, output = '' }) => {
        const stamp = { sessionId: session ?? 's', cwd, uuid: id, timestamp: new Date(time).toJSON() }
        if (say) return { ...stamp, type: 'assistant', message: { content: [{ type: 'text', text: say }] } }
        const [name, input, toolUseResult] = run
          ? ['Bash', { command: run }]
          : write
            ? ['Write', { file_path: `${cwd}/${write}`, content: text }, { type: 'create' }]
            : [
                'Edit',
                { file_path: `${cwd}/${edit}`, old_string: from, new_string: to },
                { originalFile: was },
              ]
        const result = {
          type: 'tool_result',
          tool_use_id: id,
          content: fails ? 'Exit code 1' : output,
          is_error: fails,
        }
        return [
          { ...stamp, type: 'assistant', message: { content: [{ type: 'tool_use', id, name, input }] } },
          { ...stamp, type: 'user', message: { content: [result] }, toolUseResult },
        ]
      }),
    ]),
  )
}

export function codexLog(turns, { cwd, session, ...options }) {
  const added = (text) => text.replace(/^/gm, '+')
  return jsonl([
    { type: 'session_meta', payload: { cwd, id: session } },
    ...numbered(turns, options).flatMap((steps) => [
      ...steps.flatMap(({ id: call_id, time, say, run, fails, output = '', write, text, edit, from, to }) => {
        const item = (payload) => ({ type: 'response_item', timestamp: new Date(time).toJSON(), payload })
        if (say)
          return item({ type: 'message', role: 'assistant', content: [{ type: 'output_text', text: say }] })
        if (run)
          return [
            item({
              type: 'function_call',
              name: 'exec_command',
              call_id,
              arguments: JSON.stringify({ cmd: run }),
            }),
            item({
              type: 'function_call_output',
              call_id,
              output: `Process exited with code ${fails ? 1 : 0}\nOutput:\n${output}`,
            }),
          ]
        const patch = write
          ? `Add File: ${write}\n${added(text)}`
          : `Update File: ${edit}\n@@\n-${from}\n${added(to)}`
        return [
          item({
            type: 'custom_tool_call',
            name: 'apply_patch',
            call_id,
            input: `*** Begin Patch\n*** ${patch}\n*** End Patch`,
          }),
          item({ type: 'custom_tool_call_output', call_id, output: 'Success.' }),
        ]
      }),
      {
        type: 'event_msg',
        timestamp: new Date(steps.at(-1).time).toJSON(),
        payload: { type: 'task_complete', turn_id: steps[0].id },
      },
    ]),
  ])
}

function shownWhole(text) {
  const lines = text
    .trimEnd()
    .split('\n')
    .map((line, at) => `${at + 1}: ${line}`)
  return `<content>\n${lines.join('\n')}\n\n(End of file - total ${lines.length} lines)\n</content>`
}

export function dshLog(turns, { cwd, session, ...options }) {
  return jsonl([
    { type: 'session', version: 4, cwd, id: session },
    ...numbered(turns, options).flatMap((steps) => [
      ...steps.flatMap(
        ({ id: callId, time, say, run, fails, output = '', read, write, text, edit, from, to }) => {
          const event = (type, data) => ({ type, time, seq: callId, data })
          if (say) return event('assistant/message', { message: { content: [{ type: 'text', text: say }] } })
          const [name, args, result] = run
            ? ['bash', { command: run }, fails ? '[exit code: 1]' : output]
            : write
              ? ['write', { file_path: write, content: text }, 'Created file']
              : read
                ? ['read', { file_path: read }, shownWhole(text)]
                : ['edit', { file_path: edit, old_string: from, new_string: to }, '']
          return [
            event('tool/call', { callId, name, arguments: JSON.stringify(args) }),
            event('tool/result', {
              message: { role: 'tool', toolCallId: callId, content: [{ type: 'text', text: result }] },
            }),
          ]
        },
      ),
      {
        type: 'turn/end',
        time: steps.at(-1).time,
        seq: steps[0].id,
        data: { reason: { kind: 'completed' } },
      },
    ]),
  ])
}

/** How each frame of a dsh log starts: with a checksum, no size, and a window of 2 MB. */
export const DSH_FRAME_START = '28b52ffd0458'

/** A zstd frame whose blocks are not compressed, since Node 20 cannot compress. */
export function zstdFrame(text) {
  const [bytes, parts, most] = [Buffer.from(text), [Buffer.from('28b52ffd0058', 'hex')], 1 << 17]
  for (let at = 0; at < bytes.length; at += most) {
    const [head, block] = [Buffer.alloc(3), bytes.subarray(at, at + most)]
    head.writeUIntLE((block.length << 3) | Number(at + most >= bytes.length), 0, 3)
    parts.push(head, block)
  }
  return Buffer.concat(parts)
}

export const LOGS = { dsh: dshLog, claude: claudeLog, codex: codexLog }

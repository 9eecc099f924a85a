import { expect, test } from 'vitest'
import { codex } from '../../src/core/agents/codex/messages.ts'
import { codexReader } from '../../src/core/agents/codex/recording.ts'
import { callOf } from '../../src/core/agents/codex/tools.ts'

const item = (payload, metadata) => ({ type: 'response_item', payload, metadata })
const called = (call_id, seen, name = 'exec') =>
  item({ type: 'custom_tool_call', call_id, name, input: '' }, { sampled_through_sequence: seen })
const answered = (call_id, output) => item({ type: 'custom_tool_call_output', call_id, output })
const completed = (fields) => ({ type: 'event_msg', payload: { type: 'item_completed', item: fields } })
const ran = (id, fields) => completed({ type: 'CommandExecution', id, process_id: '1', ...fields })
const told = (text) => item({ type: 'message', role: 'developer', content: [{ text }] })

/** The event for a payload, with the size of each tail that was asked for. */
function eventOf(fields, records) {
  const [text, sizes] = [records?.map((record) => `${JSON.stringify(record)}\n`).join(''), []]
  const tailOf = (_path, maxBytes) => (sizes.push(maxBytes), text?.slice(-maxBytes))
  const payload = {
    session_id: 's',
    cwd: '/app',
    transcript_path: 't',
    tool_name: 'Bash',
    tool_input: {},
    ...fields,
  }
  return { ...codex.read(payload, { env: {}, tailOf }), sizes }
}
const before = (tool_use_id, records, more) =>
  eventOf({ hook_event_name: 'PreToolUse', tool_use_id, ...more }, records)

test('a long session costs one short read, and no record is looked for without bound', () => {
  const filler = Array(3000).fill(told('x'.repeat(1000)))
  expect(before('a', [...filler, called('a', 7)])).toMatchObject({ reply: '7', sizes: [16_384] })
  const lost = before('a', [called('a', 7), ...filler])
  expect([lost.reply, Math.max(...lost.sizes)]).toEqual(['a', 2 * 1024 * 1024])
})

test.for([
  ['a direct call', 'b', {}, [called('a', 3), called('b', 3)], ['3', undefined, false]],
  ["a script's call", 'exec-1', {}, [called('a', 3)], ['3', 'script 3', true]],
  [
    "a patch in a script's line",
    'c',
    { parent_tool_use_id: 'exec-1' },
    [called('a', 3)],
    ['3', 'script 3', true],
  ],
  ["an older Codex's script", 'exec-1', {}, [called('a')], ['a', 'script a', true]],
  ['a call with no transcript', 'b', {}, undefined, ['b', undefined, false]],
])('the reply of %s', ([, id, more, records, expected]) => {
  const { reply, program, mayHideReason } = before(id, records, more)
  expect([reply, program, mayHideReason]).toEqual(expected)
})

test.for([
  [[ran('a', { exit_code: 0, aggregated_output: 'all' }), ran('b', { exit_code: 1 })], 'passed', 'all'],
  [[ran('a', { exit_code: 2, aggregated_output: '"exit_code":0' })], 'failed', '"exit_code":0'],
  [[ran('a', { exit_code: -1 })], 'ended', 'last'],
  [[ran('b', { exit_code: 0, aggregated_output: 'a' })], 'ended', 'last'],
  [undefined, 'ended', 'last'],
])('the end of a command, case %#', ([records, outcome, output]) => {
  const payload = { hook_event_name: 'PostToolUse', tool_use_id: 'a', tool_response: 'last' }
  expect(eventOf(payload, records)).toMatchObject({ outcome, output })
})

test.for([
  ['a', [answered('a', 'Process running with session ID 5\nOutput:\n')], 'running'],
  ['a', [answered('a', 'rejected by user')], 'refused'],
  ['a', [], undefined],
  ['exec-1', [ran('exec-1', { status: 'declined' })], 'refused'],
  ['exec-1', [ran('exec-1', { exit_code: -1, process_id: undefined })], 'refused'],
  ['exec-1', [answered('a', 'Script failed')], 'refused'],
  ['exec-1', [answered('a', ''), told('<command_sessions>running 5</command_sessions>')], 'running'],
  ['exec-1', [answered('a', 'Script running with cell ID 1')], undefined],
])('a call with no end from a hook, case %#', ([id, records, outcome]) => {
  const { recordedEnd } = eventOf({ hook_event_name: 'Stop' }, [called('a', 3), ...records])
  expect(recordedEnd(id, '3')?.outcome).toBe(outcome)
})

test.for([
  ['collaborationspawn_agent', 'subagent'],
  ['multi_agent_v1wait_agent', 'job_output'],
  ['update_plan', 'todo_write'],
  ['mcp__files__write_file', 'mcp__files__write_file'],
  ['Bash', 'bash'],
  ['Bash', 'pwsh', 'C:\\app'],
])('%s is %s', ([name, tool, folder = '/app']) => expect(callOf(name, {}, folder).tool).toBe(tool))

test.for([
  ["cd 'a b' && apply_patch <<'END'\n+$(x)\nEND\n", "cd 'a b' && apply_patch"],
  ['apply_patch <<END\n+x\nEND', 'apply_patch'],
  ['apply_patch <<END\n+$(x)\nEND'],
  ["apply_patch <<'END'\n+x\nEND\nrm a\nEND"],
  ["rm a\napply_patch <<'END'\n+x\nEND"],
])('a patch is left out only of a line that does nothing else: %j', ([command, judged = command]) =>
  expect(callOf('Bash', { command }, '/app').args.command).toBe(judged),
)

test("a recording gives a script's calls, and counts no call that was turned down", () => {
  const changes = {
    '/app/a': { type: 'add', content: '1\n\n2' },
    '/app/b': {
      type: 'update',
      unified_diff: '@@ -1 +1 @@\n-x\n\\ No newline at end of file\n+y\n',
      move_path: '/app/c',
    },
    '/app/d': { type: 'delete', content: 'x\n' },
  }
  const reader = codexReader()
  const steps = [
    ran('exec-1', { command: ['/bin/bash', '-lc', 'ls'], cwd: 'file:///app/a%20b', exit_code: 1 }),
    completed({ type: 'FileChange', id: 'exec-2', status: 'completed', changes }),
    completed({ type: 'McpToolCall', id: 'exec-3', server: 's', tool: 't', arguments: {}, status: 'failed' }),
    called('a', 1, 'exec_command'),
    answered('a', 'Command blocked by PreToolUse hook: no'),
  ].flatMap(reader.read)
  const input =
    '*** Begin Patch\n*** Add File: /app/a\n+1\n+\n+2\n*** Update File: /app/b\n*** Move to: /app/c\n@@\n-x\n+y\n' +
    '*** Delete File: /app/d\n*** End Patch\n'
  expect(steps).toMatchObject([
    { tool: 'bash', args: { command: 'ls', workdir: '/app/a b' }, outcome: 'failed' },
    { tool: 'apply_patch', args: { input }, outcome: 'passed' },
    { tool: 'mcp__s__t', outcome: 'refused' },
    { tool: 'bash', outcome: 'refused' },
  ])
})

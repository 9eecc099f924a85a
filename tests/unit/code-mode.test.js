import { expect, test } from 'vitest'
import { callsWrittenIn } from '../../src/core/agents/codex/script-text.ts'
import { readerFor } from '../../src/core/agents/recordings.ts'
import { astParser as parser } from '../../src/node/ast-grep.ts'

test.for([
  [String.raw`tools.f('a\n\x41\u0042\u{1F600}\'\\n')`, "a\nAB😀'\\n"],
  ['const a = "x", b = `${a}y`; tools.f(b + "z")', 'xyz'],
  ['tools.f(String.raw`a\\n`)', 'a\\n'],
  ['tools["f"](["a", /* And */ "b"].join("\\n"))', 'a\nb'],
  ['const cmd = "ls"; tools.f({ cmd, "wait": 5, workdir: where() })', { cmd: 'ls', wait: 5 }],
  ['let a = "x"; a = "y"; tools.f(a)', undefined],
  ['const a = "x"; ["y"].map((a) => tools.f(a))', undefined],
  ['tools.f(`a ${await other()}`)', undefined],
])('the argument in %s', ([script, input]) => {
  expect(callsWrittenIn(script, parser).map((call) => [call.name, call.input])).toEqual([['f', input]])
})

const item = (payload) => ({ type: 'response_item', payload })
const event = (payload) => ({ type: 'event_msg', payload })
const shell = (cmd) => `tools.exec_command({ cmd: ${JSON.stringify(cmd)} })`
const PATCH = `tools.apply_patch('*** Begin Patch\\n*** Add File: a.ts\\n+a\\n*** End Patch')`
const patched = event({
  type: 'patch_apply_end',
  call_id: 'exec-p',
  success: true,
  changes: { '/app/a.ts': { type: 'add', content: 'a\n' } },
})
const completed = (more) =>
  event({ type: 'item_completed', item: { id: 'exec-c', status: 'completed', ...more } })
const ran = (command) => completed({ type: 'CommandExecution', command, exit_code: 0 })
const denied = (quote) =>
  item({
    type: 'message',
    role: 'developer',
    content: `<system-reminder rule="r" outcome="deny" caught='${JSON.stringify([{ quote }])}'>\nNo\n</system-reminder>`,
  })
const printed = (output, call_id = 's') => item({ type: 'custom_tool_call_output', call_id, output })
const DONE = printed('Script completed\n')
const failed = (error) => printed(`Script failed\nOutput:\nScript error:\n${error}`)

function callsIn(history_mode, script, records) {
  const all = [
    { type: 'session_meta', payload: { cwd: '/app', history_mode } },
    item({ type: 'custom_tool_call', name: 'exec', call_id: 's', input: script }),
    ...records,
  ]
  const reader = readerFor(all[0], parser)
  return [...all.flatMap((record) => reader.read(record)), ...reader.end()].flatMap(
    ({ type, tool, args, outcome }) =>
      type === 'unread-call'
        ? '?'
        : type === 'call' && !/run_code|wait/.test(tool)
          ? `${args.command ?? tool} ${outcome}`
          : [],
  )
}

test.for([
  [
    'two denials with one message',
    `await Promise.allSettled([${shell('a')}, ${shell('b')}])`,
    [denied('a'), DONE],
    ['a refused', 'b refused'],
  ],
  [
    'a call after a denial',
    `try { await ${shell('a')}; await ${shell('b')} } catch {}`,
    [denied('a'), DONE],
    ['a refused'],
  ],
  [
    "another hook's denial",
    `await ${shell('a')}; await ${shell('b')}; await ${shell('c')}`,
    [ran('a'), failed('Command blocked by PreToolUse hook: No')],
    ['a passed', 'b refused'],
  ],
  [
    'a patch that does not apply',
    `await ${PATCH}`,
    [failed('apply_patch verification failed')],
    ['apply_patch refused'],
  ],
  ["the script's own error", `missing(); await ${shell('a')}`, [failed('ReferenceError: missing')], []],
  ['a command that outlives the script', `await ${shell('a')}`, [DONE, ran('a')], ['a passed']],
  [
    'a denial of a command that was worked out',
    'await tools.exec_command({ cmd: pick() })',
    [denied('a'), DONE],
    ['?'],
  ],
  [
    'an unknown kind of call',
    'await tools.novel({})',
    [completed({ type: 'Novel' }), DONE, item({ type: 'novel_call' })],
    ['?', '?'],
  ],
])('where Codex records commands: %s', ([, script, records, expected]) => {
  expect(callsIn('paginated', script, records)).toEqual(expected)
})

test.for([
  [
    'a patch between commands',
    `await ${shell('a')}; await ${PATCH}; await ${shell('b')}`,
    [patched, DONE],
    ['a passed', 'apply_patch passed', 'b passed'],
  ],
  [
    'printed exit codes',
    `text(await ${shell('a')}); text(await ${shell('b')})`,
    [printed('Script completed\n{"exit_code":1}{"exit_code":0}')],
    ['a failed', 'b passed'],
  ],
  [
    'a denial',
    `await ${shell('a')}; await ${shell('b')}; await ${shell('c')}`,
    [denied('b'), failed('Command blocked by PreToolUse hook')],
    ['a passed', 'b refused', '?'],
  ],
  [
    'a condition, a loop and an exit',
    `if (x) await ${shell('a')}; for (const cmd of all) await tools.exec_command({ cmd }); exit(); await ${shell('b')}`,
    [DONE],
    ['?', '?', '?'],
  ],
  [
    'a script that is waited for',
    `await ${shell('a')}`,
    [
      printed('Script running with cell ID 1'),
      item({ type: 'function_call', name: 'wait', call_id: 'w' }),
      printed('Script completed\n{"exit_code":2}', 'w'),
    ],
    ['a failed'],
  ],
  ['a script that never ends', `await ${shell('a')}`, [], ['?']],
  [
    "a server's tool",
    'await tools.mcp__db__drop({})',
    [
      event({
        type: 'mcp_tool_call_end',
        call_id: 'exec-m',
        invocation: { server: 'db', tool: 'drop', arguments: {} },
        result: { Ok: {} },
      }),
      DONE,
    ],
    ['mcp__db__drop passed'],
  ],
  [
    'a local shell call',
    '',
    [
      DONE,
      item({ type: 'local_shell_call', call_id: 'l', action: { command: ['sh', '-c', 'a'] } }),
      printed('', 'l'),
    ],
    ['a passed'],
  ],
])('where Codex records no command: %s', ([, script, records, expected]) => {
  expect(callsIn(undefined, script, records)).toEqual(expected)
})

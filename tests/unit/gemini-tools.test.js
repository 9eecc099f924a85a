import { expect, test } from 'vitest'
import { callOf, resultOf } from '../../src/core/agents/gemini/tools.ts'

const around = { cwd: '/p', exists: (path) => ['a.ts', '@types'].includes(path) }

test.for([
  ['read_file', { file_path: '@/a.ts' }, 'read', { file_path: 'a.ts' }],
  ['read_file', { file_path: '@types/a.ts' }, 'read', { file_path: '@types/a.ts' }],
  ['read_many_files', { include: ['a.ts'] }, 'read_multiple_files', { paths: ['a.ts'] }],
  ['grep_search', { pattern: 'x', dir_path: 'a.ts' }, 'grep', { pattern: 'x', path: 'a.ts' }],
  ['glob', { pattern: '*' }, 'glob', { pattern: '*' }],
  ['write_todos', { todos: [] }, 'todo_write', { todos: [] }],
  ['google_web_search', { query: 'x' }, 'web_search', { query: 'x' }],
  ['web_fetch', { prompt: 'x' }, 'web_fetch', { prompt: 'x' }],
  ['exit_plan_mode', {}, 'exit_plan_mode', {}],
  ['mcp_fs_write_file', {}, 'mcp__fs__write_file', {}],
])('%s with %j', ([name, input, tool, args]) => {
  expect(callOf(name, input, around)).toEqual({ tool, args })
})

test.for(['C:\\p', '\\\\server\\p'])('the shell in %s is PowerShell', (cwd) => {
  expect(callOf('run_shell_command', { command: 'dir' }, { ...around, cwd }).tool).toBe('pwsh')
})

const wrapped = (text) => `<untrusted_context>\n${text}\n</untrusted_context>`
const ran = (text) => wrapped(`Output: ${text}\nProcess Group PGID: 7`)
const terminal = (...lines) => lines.map((text) => [{ text }])

test.for([
  [ran('(empty)'), '', { outcome: 'passed', output: '' }],
  [ran('(empty)\nExit Code: 1'), 'Command exited with code: 1', { outcome: 'failed', output: '' }],
  [ran('Exit Code: 3\nExit Code: 3'), 'Exit Code: 3', { outcome: 'failed', output: 'Exit Code: 3' }],
  [ran('Exit Code: 3'), terminal('Exit Code: 3  ', ' '), { outcome: 'passed', output: 'Exit Code: 3' }],
  [ran('x\nExit Code: 3\nBackground PIDs: 8, 9'), terminal('x'), { outcome: 'failed', output: 'x' }],
  [ran('x\nSignal: 9'), 'x', { outcome: 'ended', output: 'x' }],
  [`${ran('x')}\n\n<hook_context>Exit Code: 1</hook_context>`, 'x', { outcome: 'passed', output: 'x' }],
  [wrapped('Command was cancelled by user before it could complete.'), '', { outcome: 'ended' }],
  [wrapped('Command was automatically cancelled because it exceeded the timeout'), '', { outcome: 'ended' }],
  ['Command injection detected: command substitution syntax', '', { outcome: 'refused' }],
  ['Command is running in background. PID: 7. Initial output:\n', '', { outcome: 'running', job: '7' }],
])('a command that gives %j', ([text, display, result]) => {
  expect(resultOf('run_shell_command', text, display)).toMatchObject(result)
})

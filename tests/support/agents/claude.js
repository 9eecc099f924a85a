import { randomUUID } from 'node:crypto'
import { resolve } from 'node:path'
import { callsOf, SUBAGENT_TASK } from './replies.js'

const toolsIn = (project) => ({
  write: (path, content) => ({ name: 'Write', input: { file_path: resolve(project, path), content } }),
  edit: (path, old_string, new_string) => ({
    name: 'Edit',
    input: { file_path: resolve(project, path), old_string, new_string },
  }),
  read: (path) => ({ name: 'Read', input: { file_path: resolve(project, path) } }),
  run: (command) => ({ name: 'Bash', input: { command } }),
  subagent: () => ({
    name: 'Agent',
    input: {
      description: 'Help',
      prompt: SUBAGENT_TASK,
      subagent_type: 'general-purpose',
      run_in_background: false,
    },
  }),
})

const textBlock = (text) => [
  { type: 'text', text: '' },
  { type: 'text_delta', text },
]
const callBlock = ({ name, input }) => [
  { type: 'tool_use', id: `toolu_${randomUUID()}`, name, input: {} },
  { type: 'input_json_delta', partial_json: JSON.stringify(input) },
]

export const claude = {
  name: 'claude',
  entry: '@anthropic-ai/claude-code/cli-wrapper.cjs',
  homeFiles: (project, settings = {}) => ({
    '.claude.json': JSON.stringify({ projects: { [project]: { hasTrustDialogAccepted: true } } }),
    '.claude/settings.json': JSON.stringify(settings),
  }),
  // Root may not use the mode that bypasses permissions, so each tool is allowed by name.
  permissions: ['--permission-mode', 'acceptEdits', '--allowedTools', 'Bash,Read,Write,Edit,Agent'],
  launch: ({ url, prompt, resume, flags }) => ({
    args: [
      '-p',
      prompt,
      '--model=sonnet',
      '--output-format=stream-json',
      '--verbose',
      ...(resume ? ['--continue'] : []),
      ...flags,
    ],
    env: {
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: 'scripted',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    },
  }),
  /** The stream also holds the conversation and each hook's raw output, which are not messages to the user. */
  shown: ({ stdout, stderr }) =>
    stdout
      .split('\n')
      .filter((line) => line.startsWith('{'))
      .map((line) => JSON.parse(line))
      .flatMap((event) => (event.type === 'system' ? event.content : event.result) ?? [])
      .concat(stderr)
      .join('\n'),

  route: /\/v1\/messages(?:\?|$)/,
  conversation: ({ system, messages }) => [system, messages],
  laneOf({ body: { tools, messages }, text }) {
    if (text.includes('Your task is to create a detailed summary')) return 'compaction'
    if (!tools?.length) return 'side'
    return JSON.stringify(messages[0]).includes(SUBAGENT_TASK) ? 'sub' : 'main'
  },
  answer(reply, { body: { model } }, project) {
    const calls = callsOf(reply, toolsIn(project))
    const blocks = [...(reply.text ? [textBlock(reply.text)] : []), ...calls.map(callBlock)]
    const usage = { input_tokens: reply.tokens, output_tokens: 1 }
    const message = {
      id: `msg_${randomUUID()}`,
      type: 'message',
      role: 'assistant',
      model,
      content: [],
      usage,
    }
    return [
      { type: 'message_start', message },
      ...blocks.flatMap(([content_block, delta], index) => [
        { type: 'content_block_start', index, content_block },
        { type: 'content_block_delta', index, delta },
        { type: 'content_block_stop', index },
      ]),
      { type: 'message_delta', delta: { stop_reason: calls.length > 0 ? 'tool_use' : 'end_turn' }, usage },
      { type: 'message_stop' },
    ]
  },
}

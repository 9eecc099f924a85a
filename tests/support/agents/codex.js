import { randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { call, callsOf, SUBAGENT_TASK } from './replies.js'

const marked = (mark, text) => (text.match(/.*\n|.+/g) ?? []).map((line) => mark + line.replace('\n', ''))

const patch = (...lines) => ({
  name: 'apply_patch',
  input: ['*** Begin Patch', ...lines, '*** End Patch', ''].join('\n'),
})

/** A patch replaces whole lines, so the edit is widened to the lines that it touches. */
function editAsPatch(project, path, oldText, newText) {
  const text = readFileSync(resolve(project, path), 'utf8')
  const at = text.indexOf(oldText)
  if (at < 0) throw new Error(`${path} does not hold ${oldText}`)
  const head = /.*$/.exec(text.slice(0, at))[0]
  const tail = /^.*\n?/.exec(text.slice(at + oldText.length))[0]
  const [before, after] = [oldText, newText].map((middle) => head + middle + tail)
  return patch(`*** Update File: ${path}`, '@@', ...marked('-', before), ...marked('+', after))
}

// A login shell would take our command off PATH. A command that outlasts the wait would be left running.
const shell = (cmd) => ({ name: 'exec_command', input: { cmd, login: false, yield_time_ms: 30_000 } })

const toolsIn = (project) => ({
  write: (path, content) => patch(`*** Add File: ${path}`, ...marked('+', content)),
  edit: (...args) => editAsPatch(project, ...args),
  read: (path) => shell(`cat '${path.replaceAll("'", "'\\''")}'`),
  run: shell,
  subagent: () => ({ name: 'multi_agent_v1.spawn_agent', input: { message: SUBAGENT_TASK } }),
})

/** A name may be `NAMESPACE.TOOL`. A tool whose input is a string is a custom tool. */
function callItem({ name, input }) {
  const [tool, namespace] = name.split('.').toReversed()
  const item = { call_id: `call_${randomUUID()}`, name: tool, namespace }
  return typeof input === 'string'
    ? { ...item, type: 'custom_tool_call', input }
    : { ...item, type: 'function_call', arguments: JSON.stringify(input) }
}

function events({ text, tokens }, calls) {
  const id = randomUUID()
  const content = [{ type: 'output_text', text }]
  const items = [
    ...(text ? [{ type: 'message', id: `msg_${id}`, role: 'assistant', content }] : []),
    ...calls.map(callItem),
  ]
  const usage = { input_tokens: tokens, output_tokens: 1, total_tokens: tokens + 1 }
  return [
    { type: 'response.created', response: { id } },
    ...items.map((item) => ({ type: 'response.output_item.done', item })),
    { type: 'response.completed', response: { id, usage } },
  ]
}

const CONFIG = `model_provider = "scripted"
approval_policy = "never"
sandbox_mode = "danger-full-access"
check_for_update_on_startup = false
web_search = "disabled"
analytics.enabled = false
feedback.enabled = false
features.apps = false
features.plugins = false`

const homeFilesWith =
  (modelLine) =>
  (project, settings = '') => ({
    '.codex/config.toml': [
      modelLine,
      CONFIG,
      settings,
      `[projects.${JSON.stringify(project)}]`,
      'trust_level = "trusted"\n',
    ].join('\n'),
  })

/** Codex with the one bundled model that calls tools directly. */
export const codex = {
  name: 'codex',
  entry: '@openai/codex/bin/codex.js',
  homeFiles: homeFilesWith('model = "gpt-5.5"'),
  // A user trusts each hook in /hooks. Codex offers this flag to automation in place of that.
  permissions: ['--dangerously-bypass-hook-trust'],
  launch: ({ url, prompt, resume, flags, command = 'exec' }) => ({
    args: [
      command,
      '--config',
      `model_providers.scripted={name="scripted",base_url="${url}/v1",env_key="SCRIPTED_KEY",wire_api="responses"}`,
      ...flags,
      ...(resume ? ['resume', '--last'] : []),
      prompt,
    ],
    env: { SCRIPTED_KEY: 'scripted' },
  }),

  route: /\/responses$/,
  conversation: ({ instructions, input }) => [instructions, input],
  laneOf({ headers, text }) {
    if (text.includes('CONTEXT CHECKPOINT COMPACTION')) return 'compaction'
    return headers['x-openai-subagent'] ? 'sub' : 'main'
  },
  answer: (reply, _request, project) => events(reply, callsOf(reply, toolsIn(project))),
  waitForSubagent({ text }) {
    const id = [...text.matchAll(/"agent_id":"([^"]+)"/g)].at(-1)?.[1]
    return id && call('multi_agent_v1.wait_agent', { targets: [id], timeout_ms: 120_000 })
  },
}

/** One program that makes the calls at the same time, and prints what each gives. It hides why a call fails. */
function program(...calls) {
  const lines = calls.map(
    ({ name, input }) => `  tools.${name}(${JSON.stringify(input)}).then(text, () => {}),`,
  )
  return {
    name: 'exec',
    input: ['// @exec: {"yield_time_ms": 60000}', 'await Promise.all([', ...lines, '])'].join('\n'),
  }
}

/** A reply whose program makes one call. */
export const inScript = (name, input) => call('exec', program({ name, input }).input)

/** The default model's subagents are not started from a program. Sent later, the wait could miss the report. */
const NEWER_SUBAGENT = {
  subagent: () => [
    {
      name: 'collaboration.spawn_agent',
      input: { task_name: `help_${randomUUID().slice(0, 8)}`, message: SUBAGENT_TASK, fork_turns: 'none' },
    },
    { name: 'collaboration.wait_agent', input: { timeout_ms: 120_000 } },
  ],
}

/** Codex with its default model, which works by writing JavaScript. A raw `call` is not put into a program. */
export const codexCodeMode = {
  ...codex,
  homeFiles: homeFilesWith(''),
  answer({ steps, ...reply }, _request, project) {
    const isDirect = ({ kind }) => kind === 'call' || kind === 'subagent'
    const direct = callsOf({ steps: steps.filter(isDirect) }, NEWER_SUBAGENT)
    const inner = callsOf({ steps: steps.filter((step) => !isDirect(step)) }, toolsIn(project))
    return events(reply, inner.length > 0 ? [program(...inner), ...direct] : direct)
  },
  waitForSubagent: undefined,
}

// What a headless run of the real Gemini CLI cannot bring about, or only slowly.
import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { replyTo } from '../../src/cli/hook/index.ts'
import { gemini as agent } from '../../src/core/agents/gemini/messages.ts'
import { test as withStores } from '../support/hooked.js'
import { ruleText } from '../support/script.js'

const MAIN = '<session_context>Today</session_context>Go.'
const CHECKED = {
  'check.md': ruleText({ globs: ['*.js'], requireCommand: 'npm test', action: 'block' }, 'Test it.'),
}
const WRITE = { tool_name: 'write_file', tool_input: { file_path: 'a.js', content: '1' } }
const shell = (command, more) => ({ tool_name: 'run_shell_command', tool_input: { command, ...more } })

const test = withStores.extend({
  async gemini({ user, stores }, use) {
    const common = { session_id: 'one', cwd: user.project, transcript_path: join(user.home, 'chat.jsonl') }
    let timestamp = 0
    const gemini = {
      store: (message) => appendFileSync(common.transcript_path, `${JSON.stringify(message)}\n`),
      event: (hook_event_name, fields) =>
        replyTo(agent, JSON.stringify({ ...common, hook_event_name, timestamp: ++timestamp, ...fields }), {
          stores,
        }),
      /** The first message as the model gets it. */
      async request(content = MAIN, fields = {}) {
        const reply = await gemini.event('BeforeModel', {
          llm_request: { messages: [{ role: 'user', content }] },
          ...fields,
        })
        return reply.hookSpecificOutput?.llm_request.messages[0].content ?? content
      },
      end: (call, text = '') =>
        gemini.event('AfterTool', { ...call, tool_response: { llmContent: text, returnDisplay: text } }),
      async call(call, text) {
        await gemini.event('BeforeTool', call)
        if (call === WRITE) user.write({ 'a.js': '1' })
        return gemini.end(call, text)
      },
      async stop() {
        gemini.store({ type: 'gemini', content: 'Done.' })
        return (await gemini.event('AfterAgent')).reason
      },
    }
    await use(gemini)
  },
})

test('the rules are there once after /clear, a rewind, or an earlier hook of ours', async ({
  user,
  gemini,
}) => {
  user.rules({ 'style.md': 'Be brief.' })
  const edited = await gemini.request()
  expect(edited).toBe(`${user.run('show').stdout.trimEnd()}\n\n${MAIN}`)
  expect(await gemini.request(edited)).toBe(edited)
  expect(await gemini.request('Go.')).toContain('Be brief.')
  await gemini.event('SessionStart', { session_id: 'two', source: 'clear' })
  expect(await gemini.request(MAIN, { session_id: 'two' })).toBe(edited)
})

test('a version that would lose the conversation keeps its request, and the user is told', async ({
  user,
  gemini,
}) => {
  user.rules({ 'style.md': 'Be brief.' })
  expect(await gemini.event('BeforeModel', { transcript_path: 'chat.json' })).toEqual({
    systemMessage: expect.stringContaining('too old'),
  })
})

test("subagents that work at once get their own rules, and leave each other's calls open", async ({
  user,
  gemini,
}) => {
  user.rules({ ...CHECKED, 'review.md': ruleText({ agents: ['reviewer'] }, 'Be kind.') })
  await gemini.call(WRITE)
  const task = (agent_name, prompt) => ({
    id: prompt,
    name: 'invoke_agent',
    args: { agent_name, prompt },
    status: 'scheduled',
  })
  gemini.store({
    type: 'gemini',
    toolCalls: [task('generalist', 'Run the tests.'), task('reviewer', 'Review.')],
  })
  expect(await gemini.request('Run the tests.')).not.toContain('Be kind.')
  await gemini.event('BeforeTool', shell('npm test'))
  expect(await gemini.request('Review.')).toContain('Be kind.')
  expect((await gemini.end(shell('npm test'), 'Output: ok')).systemMessage).toBeUndefined()
  expect(await gemini.stop()).toBeUndefined()
})

test('a failed request is no try to stop', async ({ user, gemini }) => {
  user.rules(CHECKED)
  await gemini.call(WRITE)
  gemini.store({ type: 'user', content: [{ functionResponse: {} }] })
  expect(await gemini.event('AfterAgent')).toEqual({})
  expect(await gemini.stop()).toContain('Test it.')
})

test('a background job counts once the list of jobs shows that it passed', async ({ user, gemini }) => {
  user.rules(CHECKED)
  await gemini.call(WRITE)
  await gemini.call(shell('npm test', { is_background: true }), 'Command moved to background (PID: 7).')
  expect(await gemini.stop()).toContain('Test it.')
  const list = '- [PID 6] EXITED: `false` (Exit Code: 1)\n- [PID 7] EXITED: `npm test` (Exit Code: 0)'
  await gemini.call({ tool_name: 'list_background_processes' }, list)
  expect(await gemini.stop()).toBeUndefined()
})

test('an edit that the user amends is still the call that was judged', async ({ user, gemini }) => {
  user.rules(CHECKED)
  await gemini.event('BeforeTool', WRITE)
  const amended = { ...WRITE, tool_input: { file_path: 'a.js', content: '2', modified_by_user: true } }
  expect((await gemini.end(amended)).systemMessage).toBeUndefined()
})

test('a message that waits goes with each request, until a result can carry it', async ({ user, gemini }) => {
  user.rules({ 'api.md': ruleText({ paths: ['api/**'] }, 'Return List<T>.') })
  const read = { tool_name: 'read_file', tool_input: { file_path: 'api/a.js' } }
  await gemini.event('BeforeTool', read)
  await gemini.event('AfterTool', { ...read, tool_response: { error: { type: 'file_not_found' } } })
  expect(await gemini.request()).toContain('Return List<T>.')
  const { hookSpecificOutput } = await gemini.call(shell('ls'), 'Output: a')
  expect(hookSpecificOutput.additionalContext).toMatch(/stand for angle brackets[^]*Return List<T>/)
  expect(await gemini.request()).not.toContain('Return List<T>.')
})

// Events that no agent should send, and stored files that no hook has written.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect } from 'vitest'
import { replyTo } from '../../src/cli/hook/index.ts'
import { HOOKED_AGENTS } from '../../src/core/agents/index.ts'
import { statsOf } from '../../src/core/history/stats.ts'
import { hookSessionsOf, logIn } from '../../src/node/hook-sessions.ts'
import { BLOCK, CHECKED, PATH, rule, test } from '../support/hooked.js'
import { damaged, oddChanges } from '../support/odd-json.js'
import '../support/seed.js'

const RULES = {
  ...BLOCK,
  ...CHECKED,
  ...PATH,
  'no-push.md': rule('command: git push\naction: block', 'Ask.'),
}
/** Each case takes several hooks, so there are fewer than of other properties. */
const FEW = { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 10) }

const event = (hook_event_name, ...fields) => Object.assign({ hook_event_name }, ...fields)
const call = (tool_name, tool_input) => ({ tool_name, tool_input, tool_use_id: JSON.stringify(tool_input) })
const FILE = { file_path: 'a.js', content: '1' }
const SUBAGENT = { agent_id: 'one', agent_type: 'helper' }
const SHARED = [
  event('SessionStart', { source: 'startup' }),
  event('SessionStart', { source: 'resume' }),
  event('SubagentStart', SUBAGENT),
  event('UserPromptSubmit', { prompt: 'Go.' }),
  event('PreToolUse', call('Bash', { command: 'node --check a.js' })),
  event('PreToolUse', call('Bash', { command: 'ls' }), SUBAGENT),
  event('SubagentStop', SUBAGENT),
  event('Stop', { last_assistant_message: 'Done.', background_tasks: [{ id: 'b1', status: 'running' }] }),
]
const PATCH = call('apply_patch', { command: '*** Begin Patch\n*** Add File: a.js\n+1\n*** End Patch' })
const GEMINI_CHECK = call('run_shell_command', { command: 'node --check a.js', dir_path: '.' })

/** For each agent, a call that a rule blocks, and then the other events of a session. */
const EVENTS = {
  claude: [
    event('PreToolUse', call('Bash', { command: 'git push' })),
    ...SHARED,
    event('PreToolUse', call('Write', FILE)),
    event('PreToolUse', call('MultiEdit', { ...FILE, edits: [{ old_string: '1', new_string: '2' }] })),
    event('PostToolUse', call('Write', FILE), { tool_response: {} }),
    event('PostToolUse', call('Bash', { command: 'node --check a.js' }), {
      tool_response: { stdout: '', backgroundTaskId: 'b1' },
    }),
    event('PostToolUseFailure', call('Bash', { command: 'node --check a.js' }), { error: 'Exit code 1' }),
    event('PostToolBatch', { tool_calls: [] }),
    event('UserPromptSubmit', { prompt: '<task-notification><task-id>b1</task-id><status>failed</status>' }),
  ],
  codex: [
    event('PreToolUse', call('Bash', { command: 'git push' })),
    ...SHARED,
    event('PreToolUse', PATCH, { parent_tool_use_id: 'exec-1' }),
    event('PostToolUse', PATCH),
    event('PostToolUse', call('Bash', { command: 'node --check a.js' }), { tool_response: 'ok' }),
    event('PostCompact', SUBAGENT),
  ],
  gemini: [
    event('BeforeTool', call('run_shell_command', { command: 'git push' })),
    ...SHARED.slice(0, 2),
    event('BeforeAgent', { prompt: 'Go.' }),
    event('BeforeModel', { llm_request: { messages: [{ role: 'user', content: 'Go.' }] } }),
    event('BeforeTool', call('write_file', FILE)),
    event('BeforeTool', call('replace', { ...FILE, old_string: '1', new_string: '2' })),
    event('BeforeTool', call('read_many_files', { include: ['api/a.js'] })),
    event('BeforeTool', GEMINI_CHECK, { mcp_context: {} }),
    event('AfterTool', call('write_file', FILE), { tool_response: { error: { type: 'denied' } } }),
    event('AfterTool', GEMINI_CHECK, { tool_response: { llmContent: 'Output: ', returnDisplay: [[]] } }),
    event('AfterAgent', { prompt_response: 'Done.' }),
  ],
}

const isDenial = (reply) =>
  reply.decision === 'block' || reply.hookSpecificOutput?.permissionDecision === 'deny'

describe.for(Object.entries(EVENTS))('%s', ([name, events]) => {
  const [blocked] = events
  const placed = ({ project }, session_id, fields) => ({
    session_id,
    cwd: project,
    transcript_path: 'none',
    ...fields,
  })
  const send = ({ project }, stores, payload) =>
    replyTo(HOOKED_AGENTS[name], JSON.stringify(payload), { stores, cwd: project }, Date.now())

  test.for(['hook_event_name', 'session_id', 'cwd', 'tool_name', 'tool_input'])(
    'the user is told of a call that cannot be judged for its %s',
    async (key, { user, stores }) => {
      for (const value of [undefined, null, '', 7, []])
        expect(await send(user, stores, placed(user, 'one', { ...blocked, [key]: value }))).toEqual({
          systemMessage: expect.stringContaining(`not enforced in this step: the event's ${key} is missing`),
        })
    },
  )

  test('events in any order and with any values cause no fault, and a rule still blocks', async ({
    user,
    stores,
  }) => {
    user.rules(RULES)
    let sessions = 0
    const steps = fc.array(
      fc.tuple(fc.constantFrom(...events.slice(1)), fc.option(oddChanges, { freq: 2 })),
      {
        minLength: 3,
        maxLength: 8,
      },
    )
    const property = fc.asyncProperty(steps, async (drawn) => {
      const session = `session ${++sessions}`
      for (const [fields, changes] of drawn) {
        const reply = await send(user, stores, placed(user, session, damaged(fields, changes ?? [])))
        expect(reply.systemMessage ?? '').not.toMatch(
          /fault of ours|cannot be kept|in this step: (?!the event's)/,
        )
      }
      expect(await send(user, stores, placed(user, session, blocked))).toSatisfy(isDenial)
    })
    await fc.assert(property, FEW)
  })
})

describe('a stored file that is damaged', () => {
  const damage = fc.oneof(
    fc.nat().map((at) => (text) => text.slice(0, at % text.length)),
    oddChanges.map(
      (changes) => (text) =>
        text.replace(/^\{.*/gm, (line) => JSON.stringify(damaged(JSON.parse(line), changes))),
    ),
  )

  test.for([
    ['rules.json', /copy of the rules was damaged/],
    ['state/state.json', /stored state/],
    ['owner.json'],
    ['log.jsonl'],
  ])(
    '%s does not end the session, or hide it from our commands',
    async ([file, told], { user, stores, claude }) => {
      user.rules(RULES)
      const property = fc.asyncProperty(damage, async (spoil) => {
        rmSync(stores, { recursive: true, force: true })
        await claude.event('PreToolUse', claude.callOf('Bash', { command: 'git push' }))
        const [folder] = readdirSync(stores).map((name) => join(stores, name))
        const text = readFileSync(join(folder, file), 'utf8')
        // The checksum does not cover the number of the format.
        const kept = (json) => json.replace(/^\{"format":.*?,"checksum"/, '')
        fc.pre(kept(spoil(text)) !== kept(text))
        writeFileSync(join(folder, file), spoil(text))
        for (const { agent } of hookSessionsOf(user.project, stores))
          expect(HOOKED_AGENTS).toHaveProperty([agent])

        const reply = await claude.event('PreToolUse', claude.callOf('Bash', { command: 'git push' }))
        expect(reply).toSatisfy(isDenial)
        expect(reply.systemMessage).toMatch(told ?? /^[^\n]*Denied by no-push[^\n]*$/)
        expect(await claude.event('PostToolBatch')).not.toHaveProperty('systemMessage')
        expect(hookSessionsOf(user.project, stores)).toMatchObject([{ agent: 'claude', folder }])
        expect((await statsOf([], [{ name: folder, steps: logIn(folder) }])).summary.calls).toBeGreaterThan(0)
      })
      await fc.assert(property, FEW)
    },
  )
})

test.for([
  ['gone', rmSync],
  ['emptied', (path) => writeFileSync(path, '')],
])(
  'a match still holds the commit when the stored texts are %s',
  async ([, spoil], { user, stores, claude }) => {
    user.rules(BLOCK)
    user.write({ 'a.js': 'one\n', 'change.sh': 'echo TODO >> a.js' })
    user.git('add', '.')
    user.git('commit', '-m', 'Begin')
    await claude.run('sh change.sh')
    const copies = readdirSync(stores, { recursive: true }).filter((path) => path.endsWith('.txt'))
    expect(copies).not.toEqual([])
    for (const path of copies) spoil(join(stores, path))
    expect((await claude.run('git commit -am x')).verdict).toBe('deny')
    user.write({ 'a.js': 'two\n' })
    expect((await claude.run('git commit -am x')).verdict).toBe('allow')
  },
)

// A stand-in for Claude Code: it sends the hook what Claude Code sends, and runs the calls that are not denied.
import { spawnSync } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { vi } from 'vitest'
import { replyTo } from '../../src/cli/hook/index.ts'
import { HOOKED_AGENTS } from '../../src/core/agents/index.ts'
import { test as withUser } from './cli.js'

export const rule = (header, body) => `---\n${header}\n---\n${body}\n`
export const BLOCK = {
  'no-todo.md': rule('condition: TODO\nglobs: "*.js"\naction: block', 'Leave no notes.'),
}
export const INTERRUPT = { 'no-var.md': rule("condition: '\\bvar '\nglobs: '*.js'", 'Use const.') }
export const PATH = { 'api.md': rule('globs: "api/**"', 'Version each route.') }
export const CHECKED = {
  'check.md': rule('globs: "*.js"\nrequireCommand: node --check', 'Check the syntax.'),
}

const contextOf = (reply) => reply.hookSpecificOutput?.additionalContext ?? ''

const RUN = {
  Write({ file_path, content }) {
    mkdirSync(dirname(file_path), { recursive: true })
    writeFileSync(file_path, content)
  },
  Edit: ({ file_path, old_string, new_string }) =>
    writeFileSync(file_path, readFileSync(file_path, 'utf8').replace(old_string, new_string)),
  Bash: ({ command }, cwd) => spawnSync('sh', ['-c', command], { cwd, encoding: 'utf8' }),
}

/** `send` takes an event's text and the hook's options. `common` is added to every payload. */
export function claudeIn(project, send, common = {}) {
  let [calls, prompts] = [0, 0]
  const claude = {
    /** All that the user has been shown. */
    shown: [],
    payload: (name, fields) => ({
      session_id: 'session',
      transcript_path: join(project, 'transcript.jsonl'),
      cwd: project,
      prompt_id: `prompt ${prompts}`,
      hook_event_name: name,
      ...common,
      ...fields,
    }),
    async event(name, fields, options) {
      const reply = JSON.parse(
        JSON.stringify(await send(JSON.stringify(claude.payload(name, fields)), options)),
      )
      if (reply.systemMessage) claude.shown.push(reply.systemMessage)
      return reply
    },
    /** The context from each of the start hooks. */
    async start(source = 'startup', name = 'SessionStart') {
      const parts = []
      for (let part = 1; part <= 8; part++)
        parts.push(contextOf(await claude.event(name, { source }, { part })))
      return parts.filter(Boolean)
    },
    async prompt(prompt = 'go') {
      prompts++
      return contextOf(await claude.event('UserPromptSubmit', { prompt }))
    },
    async begin() {
      await claude.start()
      await claude.prompt()
    },
    callOf: (tool_name, tool_input) => ({
      tool_name,
      tool_input,
      tool_use_id: `${common.agent_id} ${++calls}`,
    }),
    /** One reply of the model. Gives each call's verdict and reason, and all the context that came with them. */
    async reply(...wanted) {
      const [results, contexts] = [[], []]
      for (const call of wanted.map(([tool, input]) => claude.callOf(tool, input))) {
        const before = await claude.event('PreToolUse', call)
        const { permissionDecision = 'allow', permissionDecisionReason } = before.hookSpecificOutput ?? {}
        results.push({
          verdict: permissionDecision,
          reason: permissionDecisionReason,
          raw: before,
          id: call.tool_use_id,
        })
        contexts.push(contextOf(before))
        if (permissionDecision === 'deny') continue
        const { status = 0, stdout, stderr } = RUN[call.tool_name]?.(call.tool_input, project) ?? {}
        const after = await (status === 0
          ? claude.event('PostToolUse', {
              ...call,
              tool_response: { stdout, stderr, task_id: call.tool_input.task_id },
            })
          : claude.event('PostToolUseFailure', { ...call, error: `Exit code ${status}\n${stdout}${stderr}` }))
        contexts.push(contextOf(after))
      }
      const batch = await claude.event('PostToolBatch', { tool_calls: results.map(({ id }) => id) })
      const all = [...contexts, contextOf(batch)].filter(Boolean)
      return results.map((result) => ({ ...result, contexts: all, context: all.join('\n') }))
    },
    call: async (tool, input) => (await claude.reply([tool, input]))[0],
    write: (path, content) => claude.call('Write', { file_path: join(project, path), content }),
    read: (path) => claude.call('Read', { file_path: join(project, path) }),
    run: (command) => claude.call('Bash', { command }),
    /** The reason for which the model is sent back, if it is. */
    stop: async (said = 'Done.', background_tasks = []) =>
      (
        await claude.event(common.agent_id ? 'SubagentStop' : 'Stop', {
          last_assistant_message: said,
          background_tasks,
        })
      ).reason,
    /** Starts a command as the job `b1`, without running it. */
    async inBackground(command, backgroundOutputPath) {
      const call = claude.callOf('Bash', { command, run_in_background: true })
      await claude.event('PreToolUse', call)
      await claude.event('PostToolUse', {
        ...call,
        tool_response: { backgroundTaskId: 'b1', backgroundOutputPath },
      })
    },
    notify: (status, job = 'b1') =>
      claude.prompt(`<task-notification>\n<task-id>${job}</task-id>\n<status>${status}</status>\n`),
    /** Another session, or this one in another folder. */
    in: (folder, session_id = 'session') => claudeIn(folder, send, { session_id }),
    subagent: (agent_id, agent_type = 'general-purpose') => claudeIn(project, send, { agent_id, agent_type }),
  }
  return claude
}

/** `claude` works in the project of `user`. Its hooks run in this process, which keeps the tests quick. */
export const test = withUser.extend({
  async stores({ user }, use) {
    for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, user.home)
    for (const name of ['CLAUDE_PROJECT_DIR', 'DSH_AGENTS_HOME']) vi.stubEnv(name, undefined)
    await use(join(user.home, 'stores'))
    vi.unstubAllEnvs()
  },
  async claude({ user, stores }, use) {
    const send = (text, { time = Date.now(), ...options } = {}) =>
      replyTo(HOOKED_AGENTS.claude, text, { stores, ...options }, time)
    await use(claudeIn(user.project, send))
  },
})

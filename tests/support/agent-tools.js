// The simulated agent's tools. Each gives `{ outcome, text }`, and one that throws counts as refused.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { writeFiles } from '../harness/files.js'

const AsyncFunction = (async () => {}).constructor
const passed = (text) => ({ outcome: 'passed', text })

export const TOOLS = {
  read: ({ file_path }, { cwd }) => passed(readFileSync(resolve(cwd, file_path), 'utf8')),

  write({ file_path, content }, { cwd }) {
    writeFiles('', { [resolve(cwd, file_path)]: content })
    return passed('Written')
  },

  edit({ file_path, old_string, new_string, replace_all }, { cwd }) {
    const parts = readFileSync(resolve(cwd, file_path), 'utf8').split(old_string)
    if (parts.length < 2 || (parts.length > 2 && !replace_all)) throw new Error('old_string must occur once')
    writeFileSync(resolve(cwd, file_path), parts.join(new_string))
    return passed('Edited')
  },

  /** A background job also gives `job`, a promise of its end. */
  bash({ command, workdir = '.', run_in_background }, { cwd, project }) {
    const child = spawn('bash', ['-c', command], {
      cwd: resolve(cwd, workdir),
      env: project.env,
      stdio: ['ignore', 'pipe', 'pipe'],
      detached: true,
    })
    project.shells.push(child)
    let output = ''
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (output += data))
    const job = once(child, 'close').then(([code]) =>
      code === 0 ? passed(output) : { outcome: 'failed', text: `${output}[exit code: ${code}]` },
    )
    return run_in_background ? { outcome: 'running', text: 'Started', job } : job
  },

  /** Waits for all of the agent's jobs. */
  async job_output(_args, agent) {
    await agent.jobsEnded()
    return passed('Ended')
  },

  /** Code Mode: the program's calls are ruled on one by one, and a denied one throws. */
  async run_code({ code }, agent, program) {
    const caller = (name) => async (args) => {
      const { outcome, text } = await agent.carryOut({ name, args }, { program, isInReply: true })
      if (outcome === 'refused') throw new Error(text)
      return text
    }
    const tools = new Proxy({}, { get: (_target, name) => caller(name) })
    const result = await new AsyncFunction('tools', code)(tools)
    return passed(String(result ?? ''))
  },

  /** Runs the subagent that `agent.subagent({ task })` has scripted, and waits for it. */
  async subagent({ prompt }, agent) {
    const helper = agent.helpers.find(({ options }) => options.task === prompt)
    await helper.turn(...(helper.options.replies ?? []))
    return passed('Helped')
  },
}

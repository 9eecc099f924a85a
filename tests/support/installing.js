import { chmodSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeFiles } from '../harness/files.js'

export const FILES = {
  claude: '.claude/settings.json',
  codex: '.codex/hooks.json',
  gemini: '.gemini/settings.json',
}
export const IN_PROJECT = 'node_modules/.bin/dsh-agents-rules'

export const read = (folder, name) => readFileSync(join(folder, name), 'utf8')

export function writeProgram(folder, name, text) {
  writeFiles(folder, { [name]: text })
  chmodSync(join(folder, name), 0o755)
}

/** Runs the command with only `~/bin` on PATH, so that the agents of this machine play no part. */
export const runAlone = (user, args, env) => user.run(args, { env: { PATH: join(user.home, 'bin'), ...env } })

/** Finds the words that start our command line in an agent's shell. A plugin's programs are not on PATH. */
import { mkdir, writeFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { COMMAND } from '../../../core/agents/launcher.ts'
import { type Config, defaultConfig } from '../../../core/config.ts'
import { digestOf } from '../../../core/digest.ts'
import { paragraph } from '../../../core/report/parts.ts'
import { quoted } from '../../../core/scripts/script.ts'
import { clip } from '../../../core/text.ts'
import { message, WordedError, wordsOfError } from '../../../messages/index.ts'
import { dataFolder } from '../../../node/data-folder.ts'
import { packageFile } from '../../../node/package-files.ts'
import { runInShell } from '../../compat/shell.ts'
import type { Invocation } from './invocation.ts'
import { Refusal } from './reply.ts'

const TIMEOUT_MS = 20_000
const MAX_COMPLAINT = 400

const forSh = (words: string[]) => words.map((value) => quoted({ value })).join(' ')
/** PowerShell takes curly quotes for quotes too. */
const forPowershell = (words: string[]) =>
  `& ${words.map((word) => `'${word.replace(/['‘-‛]/g, '$&$&')}'`).join(' ')}`

/** `--profile` would miss what came from `--patch` or `!!js`, so the config is written out as the session has it. */
async function configFlags(config: Config): Promise<string[]> {
  // The command line runs no hooks, and their settings may hold secrets.
  const shown = { ...config, hooks: { custom: [] } }
  if (isDeepStrictEqual(shown, defaultConfig())) return []
  const text = JSON.stringify([{ id: 'agents-rules', config: shown }])
  const file = join(dataFolder(), `config-${digestOf(text).replace(/\W/g, '').slice(0, 8)}.yml`)
  await mkdir(dataFolder(), { recursive: true })
  await writeFile(file, text)
  return ['--config', file]
}

/**
 * Tries each way to start our command line, since only the agent's shell knows what its PATH, sandbox and machine
 * allow.
 */
export async function findProgram({ agent, shared, signal }: Invocation, root: string): Promise<string> {
  const hasTool = (name: string) => agent.ctx.get('tools')?.get(name, agent) !== undefined
  const lineOf = hasTool('bash') ? forSh : hasTool('pwsh') ? forPowershell : undefined
  if (!lineOf) throw new WordedError(message('adopt.noShellTool'))
  // A host that is one executable runs no script but its own.
  const nodes = /^node(?:\.exe)?$/i.test(basename(process.execPath)) ? [process.execPath, 'node'] : ['node']
  // Rules can be drafted under the default config too, so a folder that cannot be written stops nothing.
  const flags = await configFlags(shared.config).catch(() => [])
  const ways = [
    ...nodes.map((node) => [node, packageFile('lib', 'cli', 'main.js'), ...flags]),
    // A remote machine has none of our files, but may have a copy of its own.
    [COMMAND],
  ]
  let complaint: string | undefined
  for (const program of ways.map(lineOf)) {
    const request = { command: `${program} guide`, workdir: root, timeoutMs: TIMEOUT_MS, signal }
    const { exitCode, stderr } = await runInShell(agent, request).catch((error: unknown) => {
      signal.throwIfAborted()
      throw new Refusal([message('adopt.deadShell'), wordsOfError(error)].map(paragraph))
    })
    signal.throwIfAborted()
    if (exitCode === 0) return program
    complaint ??= `${program}\n${clip(stderr.text.trim(), MAX_COMPLAINT)}`
  }
  throw new Refusal([
    paragraph(message('adopt.noProgram')),
    { type: 'verbatim', text: complaint ?? '' },
    paragraph(message('adopt.needsNode')),
    paragraph(message('adopt.needsCopy', COMMAND, message('howToInstall'))),
  ])
}

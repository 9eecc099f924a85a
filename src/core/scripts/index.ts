/** Which command lines a project's script stands for. It looks one level deep, and runs nothing. */
import { type Command, has, isAmong } from '../shell/command.ts'
import { justScripts } from './justfile.ts'
import { makeScripts } from './makefile.ts'
import { packageScripts, runAllScripts, scriptNamedBy, turboScripts } from './package-json.ts'
import { below, type Script, type ScriptFiles, type ScriptReader, UNKNOWN } from './script.ts'

export type { Script, ScriptFiles }

const READERS = new Map(
  Object.entries<ScriptReader>({
    'npm pnpm yarn bun node': packageScripts,
    'npm-run-all npm-run-all2 run-s run-p': runAllScripts,
    turbo: turboScripts,
    'make gmake': makeScripts,
    just: justScripts,
  }).flatMap(([names, reader]) => names.split(' ').map((name) => [name, reader] as const)),
)

/** Programs whose scripts we do not read, each with the subcommand that runs one if it needs any. */
const UNREAD =
  /^(?:(?:task|nx|rake|tox|nox|invoke|poe|mage) |(?:mise|lerna|pdm|hatch|pixi) run$|deno task$|cargo (?:make|xtask)$|composer (?!(?:install|update|require|remove|show|dump-autoload|)$))/

/**
 * The scripts that a command runs, one after the other: it passes only if all do. Empty if it runs none that we
 * can read. `folder` is where the command works, from the worktree's root, with `-C` and its like applied.
 * A word or a whole line that cannot be known is `${UNKNOWN}`.
 */
export async function scriptsRunBy(command: Command, folder: string, files: ScriptFiles): Promise<Script[]> {
  try {
    const reader = command.isElsewhere ? undefined : READERS.get(command.name)
    const scripts = (await reader?.(command, below('.', folder), files)) ?? []
    return scripts.some(({ text }) => text !== UNKNOWN) ? scripts : []
  } catch {
    return []
  }
}

/** Whether a command hands its work to a script of the project, whether or not we can read that script. */
export function runsScripts(command: Command): boolean {
  const { name, operands } = command
  const reader = READERS.get(name)
  if (reader === packageScripts) return scriptNamedBy(command) !== undefined
  if (isAmong('sh bash zsh dash ksh', name)) return operands.length > 0 && !has(command, '-c -n -s')
  return (
    reader !== undefined ||
    /\.(?:sh|bash|zsh|ps1)$/.test(name) ||
    UNREAD.test(`${name} ${operands[0]?.value ?? ''}`)
  )
}

/** Which command lines a project's script stands for. It looks one level deep, and runs nothing. */
import { type Command, isAmong } from '../shell/command.ts'
import { packageScripts, runAllScripts, scriptNamedBy, turboScripts } from './package-json.ts'
import { below, type Script, type ScriptFiles, type ScriptReader } from './script.ts'

export type { Script, ScriptFiles }

const READERS = new Map(
  Object.entries<ScriptReader>({
    'npm pnpm yarn bun node': packageScripts,
    'npm-run-all npm-run-all2 run-s run-p': runAllScripts,
    turbo: turboScripts,
  }).flatMap(([names, reader]) => names.split(' ').map((name) => [name, reader] as const)),
)

/** Programs whose scripts we do not read, each with the subcommand that runs one if it needs any. */
const UNREAD =
  /^(?:(?:make|gmake|just|task|nx|rake|tox|nox|invoke|poe|mage) |(?:mise|lerna|pdm|hatch|pixi) run$|deno task$|cargo (?:make|xtask)$|composer (?!(?:install|update|require|remove|show|dump-autoload|)$))/

/**
 * The scripts that a command runs, one after the other: it passes only if all do. Empty if it runs none that we
 * can read. `folder` is where the command works, from the worktree's root, with `-C` and its like applied.
 */
export async function scriptsRunBy(command: Command, folder: string, files: ScriptFiles): Promise<Script[]> {
  try {
    return command.isElsewhere
      ? []
      : ((await READERS.get(command.name)?.(command, below('.', folder), files)) ?? [])
  } catch {
    return []
  }
}

/** Whether a command hands its work to a script of the project, be that one that we can read or not. */
export function runsScripts(command: Command): boolean {
  const { name, operands, inner } = command
  const reader = READERS.get(name)
  if (reader === packageScripts)
    return scriptNamedBy(command) !== undefined || (name === 'yarn' && operands[0]?.value === 'workspaces')
  // A shell that is given a file has that file as its one inner command.
  if (isAmong('sh bash zsh dash ksh', name))
    return (
      operands.length > 0 &&
      inner[0]?.args.length === operands.length - 1 &&
      !command.options.some((one) => one.name === '-c')
    )
  return (
    reader !== undefined ||
    /\.(?:sh|bash|zsh|ps1)$/.test(name) ||
    UNREAD.test(`${name} ${operands[0]?.value ?? ''}`)
  )
}

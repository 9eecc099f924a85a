/** The scripts of a package.json that a package manager, `node --run`, turbo or npm-run-all would run. */
import { type Command, type CommandArguments, has, isAmong, valuesOf, type Word } from '../shell/command.ts'
import { OWN_WORDS } from '../shell/programs/javascript.ts'
import {
  findFile,
  knownText,
  quoted,
  type Script,
  type ScriptFiles,
  type ScriptReader,
  splitAfter,
} from './script.ts'
import {
  matchesGlobs,
  isSelected,
  type WorkspacePackage,
  packageAt,
  packagesAround,
  workspaceOf,
} from './workspaces.ts'

/** The script that a command names, and the number of operands up to and with that name. */
export function scriptNamedBy(command: Command): [name: string, operands: number] | undefined {
  const { name: program, operands } = command
  const [first, second] = operands.map(knownText)
  const [ofNode] =
    program === 'node' && has(command, '--run') ? valuesOf(splitAfter(command, 1)[0], '--run') : []
  if (ofNode) return [knownText(ofNode), 0]
  if (first === undefined || program === 'node') return undefined
  if (isAmong('run run-script', first)) return second === undefined ? undefined : [second, 2]
  if (isAmong('npm pnpm', program) && isAmong('t tst', first)) return ['test', 1]
  if (program === 'bun' && first === 'test' && has(command, '--filter -F')) return [first, 1]
  const isScript =
    program === 'npm' ? isAmong('test start stop restart', first) : !isAmong(OWN_WORDS[program], first)
  return isScript ? [first, 1] : undefined
}

/** The packages that the program's own options choose. */
async function packagesFor(
  { name: program, args }: Command,
  own: CommandArguments,
  folder: string,
  files: ScriptFiles,
): Promise<WorkspacePackage[]> {
  // npm's `-ws` is short for `--workspaces`, and no bundle.
  const isWs = program === 'npm' && args.some(({ value }) => value === '-ws')
  const selectors = isWs
    ? []
    : valuesOf(own, program === 'npm' ? '-w --workspace' : '--filter -F').map(knownText)
  if (
    selectors.length === 0 &&
    !isWs &&
    !has(own, '-r --recursive --workspaces --ws') &&
    program !== 'turbo'
  ) {
    const start = has(own, '-w --workspace-root') ? (await workspaceOf(folder, files)).root : folder
    return [(await packageAt(start, files, !has(own, '--prefix -C --dir'))) ?? []].flat()
  }
  const [root, packages] = await packagesAround(folder, files)
  // In one of the packages, npm and turbo keep to that package.
  const inside = packages.filter((one) => one.folder !== root && `${folder}/`.startsWith(`${one.folder}/`))
  if (selectors.length === 0 && isAmong('npm turbo', program) && inside.length > 0) return inside
  const wanted = selectors.filter((one) => !one.startsWith('!'))
  const unwanted = selectors.filter((one) => one.startsWith('!')).map((one) => one.slice(1))
  const takesRoot = has(own, '--include-workspace-root') || (program === 'pnpm' && wanted.length > 0)
  const isNamed = (one: WorkspacePackage, among: string[]) =>
    among.some((selector) => isSelected(selector, one, folder, program))
  return packages.filter(
    (one) =>
      (takesRoot || one.folder !== root) &&
      (wanted.length === 0 || isNamed(one, wanted)) &&
      !isNamed(one, unwanted),
  )
}

function scriptsOf(
  { scripts, folder }: WorkspacePackage,
  name: string,
  args: Word[],
  hasHooks: boolean,
): Script[] {
  const named = (key: string, words: Word[] = []): Script[] =>
    typeof scripts?.[key] === 'string'
      ? [{ text: [scripts[key], ...words.map(quoted)].join(' '), folder }]
      : []
  const main = named(name, args)
  return hasHooks && main.length > 0 ? [...named(`pre${name}`), ...main, ...named(`post${name}`)] : main
}

/** Yarn 2 and later run no `pre` and `post` scripts. */
async function isLaterYarn(
  { packageManager, folder }: WorkspacePackage,
  files: ScriptFiles,
): Promise<boolean> {
  return (
    /^yarn@(?!1\.)/.test(packageManager ?? '') || !!(await findFile(['.yarnrc.yml'], folder, files, true))
  )
}

export const packageScripts: ScriptReader = async (command, folder, files) => {
  const [program, [name, count] = []] = [command.name, scriptNamedBy(command)]
  if (name === undefined || count === undefined) return []
  // npm and node read their own options also after the script's name.
  const [own, after] = isAmong('npm node', program)
    ? [command, command.operands.slice(count)]
    : splitAfter(command, count)
  // In `pnpm build -C x`, the `-C` is the script's, so `folder` is not where the script runs.
  const isMisread = command.options.slice(own.options.length).some(({ namesFolder }) => namesFolder)
  if (isMisread || has(own, '-h --help -v --version')) return []
  if (program === 'yarn' && isAmong('workspace workspaces', name)) {
    const [[which, ...words], [root, packages]] = [after, await packagesAround(folder, files)]
    const takesAll = name === 'workspaces' && which?.value === 'run'
    return packages
      .filter((one) => (takesAll ? one.folder !== root : name === 'workspace' && one.name === which?.value))
      .map((one) => ({ text: ['yarn', ...words.map(quoted)].join(' '), folder: one.folder }))
  }
  // concurrently's `npm:lint:*` means every script that fits.
  const [start = '', end] = isAmong('concurrently conc', command.wrapper?.name ?? '') ? name.split('*') : []
  const args = isAmong('yarn bun', program) && after[0]?.value === '--' ? after.slice(1) : after
  const scripts = []
  for (const one of await packagesFor(command, own, folder, files)) {
    const skipsHooks =
      program === 'node' ||
      has(own, '--ignore-scripts') ||
      (program === 'yarn' && (await isLaterYarn(one, files)))
    const names =
      end === undefined
        ? [name]
        : Object.keys(one.scripts ?? {}).filter((key) => key.startsWith(start) && key.endsWith(end))
    scripts.push(...names.flatMap((key) => scriptsOf(one, key, args, !skipsHooks)))
  }
  return scripts
}

/** The tasks that turbo.json makes these depend on are not followed. */
export const turboScripts: ScriptReader = async (command, folder, files) => {
  if (has(command, '-h --help --dry --dry-run --graph --affected')) return []
  const end = command.args.findIndex(({ value }) => value === '--')
  const args = end < 0 ? [] : command.args.slice(end + 1)
  const tasks = command.operands
    .slice(command.operands[0]?.value === 'run' ? 1 : 0, command.operands.length - args.length)
    .map(knownText)
  const packages = await packagesFor(command, command, folder, files)
  return tasks.flatMap((task) => packages.flatMap((one) => scriptsOf(one, task, args, true)))
}

/** In `lint:*`, a `*` stops at a colon and `**` does not. A task may have arguments after a blank. */
export const runAllScripts: ScriptReader = async (command, folder, files) => {
  const found = has(command, '-h --help -v --version -r --race')
    ? undefined
    : await packageAt(folder, files, true)
  const names = Object.keys(found?.scripts ?? {})
  return command.operands.map(knownText).flatMap((task) => {
    const [glob = '', ...args] = task.split(' ')
    return names
      .filter(
        (name) =>
          name.startsWith(glob.replace(/[*{].*/s, '')) &&
          matchesGlobs([glob.replaceAll(':', '/')], name.replaceAll(':', '/')),
      )
      .map((value) => ({
        text: ['npm run', quoted({ value }), ...args].join(' '),
        folder: found?.folder ?? folder,
      }))
  })
}

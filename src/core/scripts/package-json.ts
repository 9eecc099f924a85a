/** The scripts of a package.json that a package manager, `node --run`, turbo or npm-run-all would run. */
import { type Command, type CommandArguments, has, isAmong, valuesOf, type Word } from '../shell/command.ts'
import {
  findFile,
  knownText,
  quoted,
  type Script,
  type ScriptFiles,
  type ScriptReader,
  splitAfter,
} from './script.ts'
import { covers, isSelected, type Package, packageAt, packagesAround, workspaceOf } from './workspaces.ts'

const OWN =
  'add audit create exec help i info init install link outdated pack patch publish remove unlink why'
/** A manager takes these words for its own commands, even if a script has the name. npm takes nearly all. */
const OWN_WORDS: Record<string, string> = {
  pnpm: `${OWN} approve-builds bin c ci config dedupe deploy dlx docs doctor env fetch import licenses list ln ls patch-commit prune rb rebuild rm root self-update server setup store un uninstall up update upgrade version view`,
  yarn: `${OWN} bin cache check config dedupe dlx global import licenses list login node npm plugin set tag up upgrade version versions workspaces`,
  bun: `${OWN} a build ci pm repl rm test update upgrade x`,
}

/** The script that a command names, and the number of operands up to and with that name. */
export function scriptNamedBy(command: Command): [name: string, operands: number] | undefined {
  const { name: program, operands } = command
  const [first, second] = operands.map(knownText)
  const [ofNode] = program === 'node' ? valuesOf(splitAfter(command, 1)[0], '--run') : []
  if (ofNode) return [knownText(ofNode), 0]
  if (first === undefined || program === 'node') return undefined
  if (isAmong('run run-script', first)) return second === undefined ? undefined : [second, 2]
  if (isAmong('npm pnpm', program) && isAmong('t tst', first)) return ['test', 1]
  const isScript =
    program === 'npm' ? isAmong('test start stop restart', first) : !isAmong(OWN_WORDS[program], first)
  return isScript ? [first, 1] : undefined
}

/** The packages that the program's own options choose. */
async function packagesFor(
  program: string,
  own: CommandArguments,
  folder: string,
  files: ScriptFiles,
): Promise<Package[]> {
  const selectors = valuesOf(own, program === 'npm' ? '-w --workspace' : '--filter -F').map(knownText)
  // npm's `-ws` is short for `--workspaces`.
  const takesAll = has(own, '-r --recursive --workspaces --ws') || selectors.join() === 's'
  if (!takesAll && selectors.length === 0 && program !== 'turbo') {
    const start = has(own, '-w --workspace-root') ? (await workspaceOf(folder, files)).root : folder
    return [(await packageAt(start, files, !has(own, '--prefix'))) ?? []].flat()
  }
  const [root, packages] = await packagesAround(folder, files)
  const wanted = selectors.filter((one) => !one.startsWith('!') && one !== 's')
  const isNamed = (one: Package, among: string[]) =>
    among.some((selector) => isSelected(selector, one, folder, program))
  const unwanted = selectors.filter((one) => one.startsWith('!')).map((one) => one.slice(1))
  return packages.filter(
    (one) =>
      (one.folder !== root ||
        has(own, '--include-workspace-root') ||
        (program === 'pnpm' && wanted.length > 0)) &&
      (wanted.length === 0 || isNamed(one, wanted)) &&
      !isNamed(one, unwanted),
  )
}

function scriptsOf({ scripts, folder }: Package, name: string, args: Word[], hasHooks: boolean): Script[] {
  const named = (key: string, words: Word[] = []): Script[] =>
    typeof scripts?.[key] === 'string'
      ? [{ text: [scripts[key], ...words.map(quoted)].join(' '), folder }]
      : []
  const main = named(name, args)
  return hasHooks && main.length > 0 ? [...named(`pre${name}`), ...main, ...named(`post${name}`)] : main
}

/** Yarn 2 and later run no `pre` and `post` scripts. */
async function isLaterYarn({ packageManager, folder }: Package, files: ScriptFiles): Promise<boolean> {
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
  if (has(own, '-h --help -v --version')) return []
  if (program === 'yarn' && name === 'workspace') {
    const [{ operands }, words] = splitAfter(command, 2)
    const [, packages] = await packagesAround(folder, files)
    return packages
      .filter((one) => one.name === operands[1]?.value)
      .map((one) => ({ text: ['yarn', ...words.map(quoted)].join(' '), folder: one.folder }))
  }
  const args = isAmong('yarn bun', program) && after[0]?.value === '--' ? after.slice(1) : after
  const scripts = []
  for (const one of await packagesFor(program, own, folder, files)) {
    const skipsHooks =
      program === 'node' ||
      has(own, '--ignore-scripts') ||
      (program === 'yarn' && (await isLaterYarn(one, files)))
    scripts.push(...scriptsOf(one, name, args, !skipsHooks))
  }
  return scripts
}

/** The tasks that turbo.json makes these depend on are not followed. */
export const turboScripts: ScriptReader = async (command, folder, files) => {
  if (has(command, '-h --help --dry --dry-run --graph --affected')) return []
  const end = command.args.findIndex(({ value }) => value === '--')
  const args = end < 0 ? [] : command.args.slice(end + 1)
  const tasks = command.operands.slice(0, command.operands.length - args.length).map(knownText)
  const packages = await packagesFor('turbo', command, folder, files)
  return tasks.flatMap((task) => packages.flatMap((one) => scriptsOf(one, task, args, true)))
}

/** In `lint:*`, a `*` stops at a colon and `**` does not. A task may have arguments after a blank. */
export const runAllScripts: ScriptReader = async (command, folder, files) => {
  const found = has(command, '-h --help -v --version') ? undefined : await packageAt(folder, files, true)
  const names = Object.keys(found?.scripts ?? {})
  return command.operands.map(knownText).flatMap((task) => {
    const [glob = '', ...args] = task.split(' ')
    return names
      .filter(
        (name) =>
          name.startsWith(glob.replace(/[*{].*/s, '')) &&
          covers([glob.replaceAll(':', '/')], name.replaceAll(':', '/')),
      )
      .map((value) => ({
        text: ['npm run', quoted({ value }), ...args].join(' '),
        folder: found?.folder ?? folder,
      }))
  })
}

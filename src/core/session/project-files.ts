/** What a session needs to know of the project itself: what its scripts run, and what its packages hold. */
import { posix, resolve } from 'node:path'
import { type Files, readState } from '../events/files.ts'
import type { Worktree } from '../git/worktrees.ts'
import { FOREIGN_FOLDER, projectPath } from '../globs.ts'
import { valueAt } from '../groups.ts'
import { runsScripts, type ScriptFiles, scriptsRunBy } from '../scripts/index.ts'
import { type Command, singleQuoted } from '../shell/command.ts'
import type { LineScripts } from '../shell/line.ts'
import { parseLine } from '../shell/parse.ts'
import { workFolderOf } from '../shell/state.ts'
import type { Footprint } from '../work/footprint.ts'
import type { Context } from './context.ts'

/** Scripts may call each other in a ring, or many times over, so only this much of them is followed for one call. */
const MAX_DEPTH = 5
const MAX_SCRIPT_LENGTH = 32_000
/** A package with more folders than this is taken to hold whatever is looked for. */
const MAX_FOLDERS = 500

const MANIFEST =
  /^(?:package\.json|go\.mod|Cargo\.toml|pyproject\.toml|setup\.py|pom\.xml|build\.gradle(?:\.kts)?|Gemfile|composer\.json)$/

const listed = async (files: Files | undefined, folder: string) =>
  (await files?.list?.(folder).catch(() => undefined)) ?? []

function scriptFilesIn({ world }: Context, { root }: Worktree): ScriptFiles {
  const files = world.filesIn?.(root)
  return {
    async read(path) {
      let state = files && (await readState(files, path))
      if (state?.exists && state.text === undefined && world.today) state = await readState(world.today, path)
      return state?.exists === false ? false : state?.text
    },
    folders: async (path) =>
      (await listed(world.today ?? files, path)).flatMap(({ name, isFolder }) => (isFolder ? name : [])),
  }
}

/** The scripts that a call's commands are about to run, as the files have them now. */
export async function scriptsOf(context: Context, { commands, places }: Footprint): Promise<LineScripts> {
  let room = MAX_SCRIPT_LENGTH
  async function follow(
    some: Command[],
    placeOf: (command: Command) => Footprint['places'][number] | undefined,
    depth: number,
  ): Promise<LineScripts> {
    const found: LineScripts = {}
    for (const command of some.filter(runsScripts)) {
      const { tree, folder } = placeOf(command) ?? {}
      if (!tree || folder === undefined || /^\.\.(?:\/|$)/.test(folder) || room < 0) continue
      const scripts = await scriptsRunBy(command, folder, scriptFilesIn(context, tree))
      const text = scripts
        .map((script) => `(cd ${singleQuoted(resolve(tree.root, script.folder))}\n${script.text}\n)`)
        .join(' && ')
      if (text === '' || (room -= text.length) < 0) continue
      const placeInScript = (inner: Command) => {
        const absolute = workFolderOf(inner)
        return { tree, folder: absolute && projectPath(absolute, tree.root) }
      }
      const inner = depth < MAX_DEPTH ? parseLine(text, 'bash') : []
      const goals = scripts.flatMap((script) => script.goals ?? [])
      found[command.order] = { text, goals, scripts: await follow(inner, placeInScript, depth + 1) }
    }
    return found
  }
  return follow(commands, ({ order }) => places[order], 1)
}

/**
 * Gives a function that says whether a file's package holds a file that `isWanted`. The package is the nearest folder
 * above the file that has a manifest, less the packages inside that folder. In doubt, the answer is yes.
 */
export function packageSearch(context: Context, { root }: Worktree) {
  const files = context.world.today ?? context.world.filesIn?.(root)
  const listings = new Map<string, ReturnType<typeof listed>>()
  const entriesIn = (folder: string) => valueAt(listings, folder, () => listed(files, folder))
  const isPackage = async (folder: string) =>
    (await entriesIn(folder)).some(({ name }) => MANIFEST.test(name))

  return async (path: string, isWanted: (path: string) => boolean): Promise<boolean> => {
    let top = posix.dirname(path)
    if (isWanted(path) || (await entriesIn(top)).length === 0) return true
    while (top !== '.' && !(await isPackage(top))) top = posix.dirname(top)
    const folders = [top]
    for (const folder of folders) {
      if (folders.length > MAX_FOLDERS) return true
      if (folder !== top && (await isPackage(folder))) continue
      for (const { name, isFolder } of await entriesIn(folder)) {
        const inner = posix.join(folder, name)
        if (!isFolder && isWanted(inner)) return true
        if (isFolder && !name.startsWith('.') && !FOREIGN_FOLDER.test(`${inner}/`)) folders.push(inner)
      }
    }
    return false
  }
}

/**
 * A file in another worktree of the project's repository is that same path of the project. The worktrees are read
 * from the repository's folder, as gitrepository-layout describes it, so that no call has to wait for a process.
 */
import { basename, dirname, join, relative, resolve } from 'node:path'
import { digestOf } from '../digest.ts'
import { type Files, readState } from '../events/files.ts'
import { projectPath } from '../globs.ts'

export interface Worktree {
  /**
   * A name that survives a move of the worktree, and that no later worktree gets. It is empty for the session's own.
   */
  name: string
  /** The project's root in this worktree, as an absolute path. */
  root: string
  /** The same folder as `root`, as a path from the session's own root. */
  folder: string
}

/** A path of the project, in one worktree. Without `tree`, that is the session's own. */
export interface InTree {
  path: string
  tree?: Worktree
}

/** Git gives no linked worktree this name, so it can stand for the main one. */
const MAIN = '.'

/**
 * One key for a file and its worktree. The colon also keeps a file named `constructor` from clashing with an object's
 * own members.
 */
export const keyOfFile = ({ path, tree }: InTree): string => `${tree?.name ?? ''}:${path}`

export const pathOfKey = (key: string): string => key.slice(key.indexOf(':') + 1)

export const distinctTrees = (trees: Worktree[]): Worktree[] => [
  ...new Map(trees.map((tree) => [tree.name, tree])).values(),
]

/** How the model and the user find the file from the session's own root. */
export const pathFromRoot = ({ path, tree }: InTree): string => (tree?.name ? `${tree.folder}/${path}` : path)

interface Layout {
  /** The top of the worktree that was asked about, and the folder in which git keeps that worktree's `HEAD`. */
  top: string
  own: string
  /** The folder that all worktrees share, which is `.git` in the main one. */
  common: string
  /** The way from a worktree's top to the project's root. */
  prefix: string
}

/** Follows a file of git's that holds one path. */
async function pathIn(files: Files, file: string): Promise<string | undefined> {
  const { text } = await readState(files, file)
  return text && resolve(dirname(file), text.replace(/^gitdir: /, '').trim())
}

export async function layoutOf(files: Files, root: string, top = root): Promise<Layout | undefined> {
  const marker = join(top, '.git')
  const info = await files.inspect(marker).catch(() => undefined)
  if (!info) return dirname(top) === top ? undefined : layoutOf(files, root, dirname(top))
  const own = info.type === 'file' ? await pathIn(files, marker) : undefined
  const common = own && ((await pathIn(files, join(own, 'commondir'))) ?? own)
  return { top, own: own ?? marker, common: common ?? marker, prefix: relative(top, root) }
}

/** Git gives a removed worktree's name out again, but writes `commondir` only when it adds a worktree. */
async function lastingName(files: Files, common: string, name: string): Promise<string> {
  const added = await files.inspect(join(common, 'worktrees', name, 'commondir')).catch(() => undefined)
  return added ? `${name} ${digestOf(added.version).slice(0, 8)}` : name
}

export class Worktrees {
  readonly own: Worktree
  /** The worktrees, as of the last `refresh`. A worktree comes before any other that it lies inside. */
  all: Worktree[]
  private readonly files: () => Files | undefined
  private layout?: Layout

  constructor(root: string, files: () => Files | undefined = () => undefined) {
    this.own = { name: '', root, folder: '' }
    this.all = [this.own]
    this.files = files
  }

  async refresh(): Promise<void> {
    const [files, { own }] = [this.files(), this]
    const layout = files && (this.layout ??= await layoutOf(files, own.root))
    if (!files || !layout) return
    const { common, prefix } = layout
    const linked = (await files.list?.(join(common, 'worktrees')).catch(() => undefined)) ?? []
    const names = linked.map(({ name }) => name)
    if (names.length > 0 && basename(common) === '.git') names.push(MAIN)
    const found = await Promise.all(
      names.map(async (name) => {
        const marker = name === MAIN ? common : await pathIn(files, join(common, 'worktrees', name, 'gitdir'))
        // Git goes on listing a worktree whose folder has been removed.
        if (!marker || !(await files.inspect(marker).catch(() => undefined))) return []
        const root = join(dirname(marker), prefix)
        const folder = await files.realPath(root)
        return folder ? [{ name: await lastingName(files, common, name), root, folder }] : []
      }),
    )
    const depthOf = ({ folder }: Worktree) => resolve(own.root, folder).length
    this.all = [own, ...found.flat()].sort((a, b) => depthOf(b) - depthOf(a))
  }

  /**
   * Finds the worktree of a path from the session's own root, and the path within it. A path in no worktree stays as
   * it is.
   */
  locate(fromRoot: string): Required<InTree> {
    const { own, all } = this
    if (all.length > 1)
      for (const tree of all)
        // These two roots differ where the session reaches its own root through a link.
        for (const root of [resolve(own.root, tree.folder), tree.root]) {
          const path = projectPath(fromRoot, root, own.root)
          if (!/^\.\.(?:\/|$)/.test(path)) return { tree, path }
        }
    return { tree: own, path: fromRoot }
  }

  /** The worktree of this name, or nothing if it has been removed. */
  named(name: string): Worktree | undefined {
    return this.all.find((tree) => tree.name === name)
  }
}

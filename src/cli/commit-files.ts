/** The project's files as one commit has them, for `--rules-from`. */
import { join, posix } from 'node:path'
import { deadEnd, type Entry, type FileTree } from '../core/events/files.ts'
import { GitRefusal, Repository } from '../core/git/repository.ts'
import { projectPath } from '../core/globs.ts'
import { localFileSystem } from '../node/files.ts'
import { fetchingGit } from '../node/git.ts'
import { repositoryFor } from './repository.ts'

const MAX_LINKS = 40
const LINK_MODE = '120000'
const SUBMODULE_MODE = '160000'

/** Git does not have what lies outside the project, or what is installed, so those come from the disk. */
const isNeverInGit = (path: string): boolean => /^\.\.(?:\/|$)|(?:^|\/)node_modules(?:\/|$)/.test(path)

export async function filesOfCommit(
  root: string,
  realRoot: string,
  ref: string,
): Promise<{ port: FileTree; paths: string[]; checkSubmodules(): Promise<void> }> {
  const repository = await repositoryFor('--rules-from', fetchingGit, root)
  const commit = await repository.commit(ref)
  if (!commit) throw new Error(`--rules-from: git knows no commit "${ref}". Fetch it first`)
  const files = new Map<string, { mode: string; id: string; size: number }>()
  const folders = new Map<string, Set<string>>([['', new Set()]])
  for (const record of await repository.list('ls-tree', '-r', '-l', '-z', commit)) {
    const [, mode = '', id = '', size, path = ''] = /^(\d+) \w+ (\w+) +(\S+)\t(.*)$/s.exec(record) ?? []
    files.set(path, { mode, id, size: Number(size) })
    for (const names = path.split('/'); names.length > 0;) {
      const [name = '', folder] = [names.pop(), names.join('/')]
      folders.set(folder, (folders.get(folder) ?? new Set<string>()).add(name))
    }
  }

  const submodules = [...files].filter(([, { mode }]) => mode === SUBMODULE_MODE)
  const submoduleOf = (path: string) => submodules.find(([folder]) => `${path}/`.startsWith(`${folder}/`))
  const isOnDisk = (path: string) => isNeverInGit(path) || submoduleOf(path) !== undefined
  /** The submodules that rules were looked for in. */
  const used = new Map<string, string>()

  /** A submodule's rules are read from its checkout, so that has to be the version that the commit names. */
  async function checkSubmodules(): Promise<void> {
    for (const [folder, id] of used) {
      const head = await new Repository(fetchingGit, join(root, folder))
        .commit('HEAD')
        .catch((error: unknown) => {
          if (error instanceof GitRefusal) throw new Error(`--rules-from: ${error.message}`)
        })
      if (head === id) continue
      throw new Error(
        `--rules-from: the submodule ${folder} holds rules, and is not checked out at ${id.slice(0, 12)}, as ${ref} has it`,
      )
    }
  }

  async function bytesOf(path: string): Promise<Uint8Array> {
    for await (const blob of repository.blobs([files.get(path)?.id ?? ''], Infinity))
      if (blob instanceof Uint8Array) return blob
    throw new Error(`git lacks ${path}`)
  }

  /** With each link on the way followed. */
  async function resolved(path: string, links = 0): Promise<string | undefined> {
    const names = path.split('/')
    const at = names.findIndex(
      (_, index) => files.get(names.slice(0, index + 1).join('/'))?.mode === LINK_MODE,
    )
    if (at < 0 || links > MAX_LINKS) return at < 0 ? path : undefined
    const target = Buffer.from(await bytesOf(names.slice(0, at + 1).join('/'))).toString()
    return resolved(
      projectPath(
        posix.join(target, ...names.slice(at + 1)),
        realRoot,
        join(realRoot, ...names.slice(0, at)),
      ),
      links + 1,
    )
  }

  /** Discovery asks by paths from the root, and by the real paths that it has been given. */
  const inProject = (path: string) =>
    [projectPath(path, root), projectPath(path, realRoot)].find((way) => !way.startsWith('..')) ??
    projectPath(path, realRoot)

  async function follow(given: string): Promise<Entry | undefined> {
    const path = await resolved(inProject(given))
    if (path === undefined) return undefined
    const realPath = join(realRoot, path)
    const [folder, submodule] = submoduleOf(path) ?? []
    if (folder && submodule) used.set(folder, submodule.id)
    if (isOnDisk(path)) return localFileSystem.follow(realPath)
    const [file, read] = [files.get(path), () => bytesOf(path)]
    return folders.has(path)
      ? { type: 'directory', realPath, read }
      : file && { type: file.mode.startsWith('100') ? 'file' : 'other', realPath, size: file.size, read }
  }

  const port: FileTree = {
    follow,
    async inspect(path) {
      const own = files.get(inProject(path))
      const entry = (await follow(path)) ?? (own && deadEnd(path))
      return (
        entry && { type: entry.type, size: entry.size ?? 0, isLink: own?.mode === LINK_MODE, version: commit }
      )
    },
    async list(folder) {
      if (isOnDisk(inProject(folder))) return localFileSystem.list(folder)
      const entryOf = async (name: string) => {
        const entry = (await follow(join(folder, name))) ?? deadEnd(join(folder, name))
        return { ...entry, name, isFolder: entry.type === 'directory' }
      }
      return Promise.all([...(folders.get(inProject(folder)) ?? [])].map(entryOf))
    },
  }
  return { port, paths: [...files.keys()], checkSubmodules }
}

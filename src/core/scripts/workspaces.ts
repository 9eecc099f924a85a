/** Finds a project's packages, and picks those that a command names. */
import { posix } from 'node:path'
import type * as Yaml from 'yaml'
import { FOREIGN_FOLDER, Globs } from '../globs.ts'
import { onDemand } from '../on-demand.ts'
import { below, findFile, type ScriptFiles } from './script.ts'

const yaml = onDemand<typeof Yaml>('yaml')
const MAX_PACKAGES = 200

/** The file may hold anything. A field of another type makes its reader throw or find nothing. */
export interface WorkspacePackage {
  folder: string
  name?: string
  scripts?: Record<string, unknown>
  packageManager?: string
  workspaces?: string[] | { packages?: string[] }
}

export async function packageAt(
  folder: string,
  files: ScriptFiles,
  climbs = false,
): Promise<WorkspacePackage | undefined> {
  const file = await findFile(['package.json'], folder, files, climbs)
  return file && { ...(JSON.parse(file.text) as object), folder: file.folder }
}

/** Each glob is for the whole text, and `!glob` excludes. */
export const matchesGlobs = (globs: string[], text: string): boolean =>
  new Globs().cover(
    globs.map((glob) => glob.replace(/^(!?)(?:\.\/)?/, '$1./').replace(/\/$/, '')),
    text,
  )

/** The workspace that a folder is in: its root, and the globs of its packages. */
export async function workspaceOf(
  folder: string,
  files: ScriptFiles,
): Promise<{ root: string; globs: string[] }> {
  const file = await findFile(['pnpm-workspace.yaml'], folder, files)
  const listed = file
    ? ((yaml().parse(file.text, { logLevel: 'error' }) as WorkspacePackage['workspaces']) ?? [])
    : (await packageAt(folder, files))?.workspaces
  if (!listed) return workspaceOf(below(folder, '..'), files)
  return { root: folder, globs: Array.isArray(listed) ? listed : (listed.packages ?? []) }
}

async function foldersUnder(root: string, glob: string, files: ScriptFiles): Promise<string[]> {
  let found = [root]
  for (const part of glob.split('/')) {
    const next = []
    for (const folder of found)
      for (const name of part.includes('*') ? await files.folders(folder) : [part])
        next.push(below(folder, name))
    found = next.filter((folder) => !FOREIGN_FOLDER.test(folder)).slice(0, MAX_PACKAGES)
  }
  return found
}

/** The root's own package comes first. `**` is followed two folders deep. */
export async function packagesAround(
  folder: string,
  files: ScriptFiles,
): Promise<[string, WorkspacePackage[]]> {
  const { root, globs } = await workspaceOf(folder, files)
  const folders = new Set([root])
  for (const glob of globs.filter((one) => !one.startsWith('!')).slice(0, MAX_PACKAGES))
    for (const plain of new Set([glob.replace('**', '*'), glob.replace('**', '*/*')]))
      for (const one of folders.size < MAX_PACKAGES ? await foldersUnder(root, plain, files) : [])
        if (matchesGlobs(globs, posix.relative(`/${root}`, `/${one}`))) folders.add(one)
  const found = await Promise.all([...folders].map((one) => packageAt(one, files).catch(() => undefined)))
  return [root, found.filter((one) => one !== undefined)]
}

/** Whether a selector, given to `program` in `folder`, names a package. Of `app...` we follow only `app`. */
export function isSelected(
  selector: string,
  { name = '', folder: own }: WorkspacePackage,
  folder: string,
  program: string,
): boolean {
  const wanted = selector.replace(/^\.{3}|\.{3}$/g, '').replace(/^\{(.*)\}$/, './$1')
  const path = posix.join(folder, wanted.replaceAll('\\', '/'))
  if (program === 'npm') return name === wanted || matchesGlobs([path, posix.join(path, '*')], own)
  if (wanted.startsWith('.')) return own === path || matchesGlobs([path], own)
  const names = program === 'pnpm' ? [name, name.replace(/^@.*\//, '')] : [name]
  return names.some((one) => matchesGlobs([wanted.replaceAll('/', ':')], one.replaceAll('/', ':')))
}

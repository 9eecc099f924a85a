/** Where each agent keeps its sessions. */
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { contains, expandHome } from '../../core/discovery/places.ts'
import type { Project } from '../project.ts'
import { folderOfSession } from './recordings.ts'

const SESSION_FILE = /\.jsonl(?:\.zstd?)?$/
const DSH_LOG = /^session(?:\.v(\d+))?\.jsonl/

/** `isByProject` says that the store has a folder for each working directory, named after that directory. */
const STORES = {
  dsh: { variable: 'DSH_HOME', home: '~/.dsh', folders: ['sessions'], isByProject: true },
  claude: { variable: 'CLAUDE_CONFIG_DIR', home: '~/.claude', folders: ['projects'], isByProject: true },
  codex: {
    variable: 'CODEX_HOME',
    home: '~/.codex',
    folders: ['sessions', 'archived_sessions'],
    isByProject: false,
  },
}

export type Agent = keyof typeof STORES | 'gemini'

/** The session files in a folder. If dsh has rewritten a session in a later format, only the latest file counts. */
function sessionFilesIn(folder: string): string[] {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => SESSION_FILE.test(name))
    .map((name) => join(folder, name))
  const logVersionOf = (file: string) => Number(DSH_LOG.exec(basename(file))?.[1] ?? 0)
  const keyOf = (file: string) => (DSH_LOG.test(basename(file)) ? dirname(file) : file)
  return [
    ...new Map(
      files.sort((a, b) => logVersionOf(a) - logVersionOf(b)).map((file) => [keyOf(file), file]),
    ).values(),
  ]
}

export function namedSessions(paths: string[], cwd: string): string[] {
  return paths.flatMap((given) => {
    const path = resolve(cwd, given)
    if (!existsSync(path)) throw new Error(`cannot replay ${path}: no such file or directory`)
    return statSync(path).isDirectory() ? sessionFilesIn(path) : [path]
  })
}

/** Each agent spells a path in a folder's name in its own way, but all keep its plain letters. */
const lettersOf = (name: string): string => name.replace(/~[\dA-F]{4}|[^A-Za-z\d]/g, '').slice(0, 100)

/** Gemini CLI has a folder for each working directory, with a file that says which. A session need not say so. */
function geminiSessions(roots: string[], home: string): string[] {
  const store = join(process.env.GEMINI_CLI_HOME || home, '.gemini', 'tmp')
  return (existsSync(store) ? readdirSync(store) : []).flatMap((name) => {
    const [marker, chats] = [join(store, name, '.project_root'), join(store, name, 'chats')]
    if (!existsSync(marker) || !existsSync(chats)) return []
    const cwd = readFileSync(marker, 'utf8').trim()
    return roots.some((root) => contains(root, cwd)) ? sessionFilesIn(chats) : []
  })
}

export async function storedSessions(agents: Agent[], { place, platform }: Project): Promise<string[]> {
  const roots = [place.root, realpathSync.native(place.root)]
  const found = agents.includes('gemini') ? geminiSessions(roots, platform.home) : []
  for (const agent of agents.filter((name) => name !== 'gemini')) {
    const { variable, home, folders: names, isByProject } = STORES[agent]
    const stores = names
      .map((name) => join(expandHome(process.env[variable] || home, platform.home), name))
      .filter((store) => existsSync(store))
    const mayBeOurs = (folder: string) =>
      roots.some((root) => lettersOf(basename(folder)).startsWith(lettersOf(root))) &&
      statSync(folder).isDirectory()
    const folders = isByProject
      ? stores.flatMap((store) => readdirSync(store).map((name) => join(store, name))).filter(mayBeOurs)
      : stores
    for (const file of folders.flatMap(sessionFilesIn)) {
      const cwd = await folderOfSession(file)
      if (cwd !== undefined && roots.some((root) => contains(root, cwd))) found.push(file)
    }
  }
  return found
}

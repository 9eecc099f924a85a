import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import { message, WordedError } from '../../messages/index.ts'
import type { Config } from '../config.ts'
import type { FileTree } from '../events/files.ts'
import type { Platform } from '../platform.ts'
import type { Dialect, Origin, Package } from '../rules/rule.ts'
import { isDialect, OTHER_TOOLS } from './sources.ts'

/** Where a session runs. */
export interface Place {
  cwd: string
  root: string
}

export interface RulesFolder {
  origin: Origin
  path: string
  shownAs: string
  dialect?: Dialect
  /** It comes from `sources`, so it may hold synced copies. */
  isExtra?: boolean
  /** The user named this very folder, so its absence is a problem. */
  mustExist?: boolean
  /** Only the files of this name, directly in it, are rules. */
  only?: RegExp
  /** The project's own files name it, so no link may lead out of the project. */
  isConfined?: boolean
  inPackage?: Package
}

/** Whether `path` is `folder` or lies below it. */
export function contains(folder: string, path: string): boolean {
  const way = relative(folder, path)
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way)
}

const withSlashes = (path: string): string => path.split(sep).join('/')

const FROM_HOME = /^~(?:$|[/\\])/

/** Whether a path means the same in every project. */
export const isUserPath = (path: string): boolean => isAbsolute(path) || FROM_HOME.test(path)

export const expandHome = (path: string, home: string): string =>
  FROM_HOME.test(path) ? join(home, path.slice(2)) : resolve(path)

/** The nearest folder from `cwd` upwards that holds a marker, or else `cwd`. */
export async function findProjectRoot(port: FileTree, cwd: string, markers: string[]): Promise<string> {
  const start = resolve(cwd)
  for (let folder = start; ; folder = dirname(folder)) {
    // A folder that we may not look into is no root, but one above it may be.
    const found = await Promise.all(
      markers.map((marker) => port.inspect(join(folder, marker)).catch(() => undefined)),
    )
    if (found.some(Boolean)) return folder
    if (dirname(folder) === folder) return start
  }
}

export const agentsHomeOf = ({ agentsHome }: Config, { home, defaultAgentsHome }: Platform): string =>
  expandHome(agentsHome ?? (defaultAgentsHome || '~/.agents'), home)

/** The folders to read, in order: global before project, and within each the default before `sources`. */
export function rulesFolders(
  { root }: Place,
  config: Config,
  platform: Platform,
  projectSources: readonly string[] = [],
): RulesFolder[] {
  const { home } = platform
  function global(written: string, more?: Partial<RulesFolder>): RulesFolder {
    const path = expandHome(written, home)
    return {
      origin: 'global',
      path,
      shownAs: withSlashes(contains(home, path) ? join('~', relative(home, path)) : path),
      ...more,
    }
  }
  function project(written: string, more?: Partial<RulesFolder>): RulesFolder {
    const path = join(root, ...written.split(/[/\\]/))
    return { origin: 'project', path, shownAs: withSlashes(relative(root, path)) || '.', ...more }
  }

  const extras = config.sources.flatMap((source) => {
    if (!isDialect(source))
      return isUserPath(source)
        ? global(source, { isExtra: true, mustExist: true })
        : project(source, { isExtra: true })
    const more = { isExtra: true, dialect: source }
    return [
      ...OTHER_TOOLS[source].global.map(({ path, only }) => global(path, { ...more, only })),
      ...OTHER_TOOLS[source].project.map(({ path, only }) => project(path, { ...more, only })),
    ]
  })
  const own = { isExtra: true, isConfined: true }
  const named = projectSources.flatMap((source) =>
    isDialect(source)
      ? OTHER_TOOLS[source].project.map(({ path, only }) => project(path, { ...own, dialect: source, only }))
      : project(source, { ...own, mustExist: true }),
  )
  return [
    global(join(agentsHomeOf(config, platform), 'rules')),
    ...extras.filter(({ origin }) => origin === 'global'),
    project('.agents/rules'),
    ...extras.filter(({ origin }) => origin === 'project'),
    ...named,
  ]
}

export function packageFolder(root: string, inPackage: Package): RulesFolder {
  const shownAs = `${inPackage.folder}/.agents/rules`
  return { origin: 'project', path: join(root, shownAs), shownAs, isConfined: true, inPackage }
}

/** The folders that could be packages on the way from the root to this path, which is one of them. */
export function foldersOnTheWay(path: string): string[] {
  const names = path.split('/')
  const end = names.findIndex((name) => /^(?:\.{0,2}|node_modules|\.git|\.agents)$/.test(name))
  return names.slice(0, end < 0 ? undefined : end).map((_, depth) => names.slice(0, depth + 1).join('/'))
}

/** The project's rules folder, which need not exist. Throws if a link would take a write out of the project. */
export async function writableRulesFolder(port: FileTree, root: string): Promise<string> {
  const realRoot = (await port.follow(root))?.realPath ?? root
  const folder = join(root, '.agents', 'rules')
  for (const path of [dirname(folder), folder]) {
    const entry = await port.follow(path)
    if (entry ? !contains(realRoot, entry.realPath) : await port.inspect(path))
      throw new WordedError(message('omfg.leadsOut', path))
    if (entry && entry.type !== 'directory') throw new WordedError(message('omfg.notAFolder', path))
  }
  return folder
}

/** The packages whose rules folders hold these paths, which are from the project root. */
export function packagesAmong(paths: string[]): string[] {
  const folders = paths.flatMap((path) => /^(.+?)\/\.agents\/rules(?:\/|$)/s.exec(path)?.[1] ?? [])
  return [...new Set(folders)].filter((folder) => foldersOnTheWay(folder).includes(folder))
}

import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import type { Config } from '../config.ts'
import type { Platform } from '../platform.ts'
import type { Origin } from '../rules/rule.ts'
import type { FileSystemPort } from './port.ts'

/** Where a session runs. */
export interface Place {
  cwd: string
  root: string
}

export interface RulesFolder {
  origin: Origin
  path: string
  shownAs: string
}

/** Whether `path` is `folder` or lies below it. */
export function contains(folder: string, path: string): boolean {
  const way = relative(folder, path)
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way)
}

const withSlashes = (path: string): string => path.split(sep).join('/')

const expandHome = (path: string, home: string): string =>
  /^~(?:$|[/\\])/.test(path) ? join(home, path.slice(2)) : resolve(path)

/** The nearest folder from `cwd` upwards that holds a marker, or else `cwd`. */
export async function findProjectRoot(port: FileSystemPort, cwd: string, markers: string[]): Promise<string> {
  const start = resolve(cwd)
  for (let folder = start; ; folder = dirname(folder)) {
    // A folder that we may not look into is no root, but one above it may be.
    const found = await Promise.all(
      markers.map((marker) => port.exists(join(folder, marker)).catch(() => false)),
    )
    if (found.includes(true)) return folder
    if (dirname(folder) === folder) return start
  }
}

/** The folders to read, in order. */
export function rulesFolders(
  { root }: Place,
  config: Config,
  { home, defaultAgentsHome }: Platform,
): RulesFolder[] {
  const global = join(expandHome(config.agentsHome ?? (defaultAgentsHome || '~/.agents'), home), 'rules')
  const globalShownAs = contains(home, global) ? join('~', relative(home, global)) : global
  return [
    { origin: 'global', path: global, shownAs: withSlashes(globalShownAs) },
    { origin: 'project', path: join(root, '.agents', 'rules'), shownAs: '.agents/rules' },
  ]
}

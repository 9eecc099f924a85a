import nodePath, { type PlatformPath } from 'node:path'
import type Picomatch from 'picomatch'
import { message, type Message } from '../messages/index.ts'
import { valueAt } from './groups.ts'
import { onDemand } from './on-demand.ts'

export const picomatch = onDemand<typeof Picomatch>('picomatch')

const MAX_GLOB_LENGTH = 1024
const MAX_STARS_IN_NAME = 5
const MAX_GLOBSTARS = 4

/** Whether a path, as `projectPath` gives it, is covered. */
export type PathTest = (path: string) => boolean

/** A path from the project root with `/` separators, however a tool call spelled it. Outside, it starts with `../`. */
export function projectPath(
  spelled: string,
  root: string,
  cwd = root,
  platform: PlatformPath = nodePath,
): string {
  const path = platform.resolve(cwd, spelled)
  const way = path.startsWith(root + platform.sep)
    ? path.slice(root.length + 1)
    : platform.relative(root, path)
  // On another Windows drive there is no relative way.
  return (platform.isAbsolute(way) ? `../${way}` : way).replaceAll(platform.sep, '/')
}

/** What is wrong with a glob, if anything. The limits keep a match from backtracking for minutes. */
export function globProblem(glob: string): Message | undefined {
  if (glob.length > MAX_GLOB_LENGTH) return message('globTooLong', MAX_GLOB_LENGTH)
  if (/^!?$/.test(glob)) return message('globIsEmpty')
  const plain = glob.replace(/\\./g, '')
  for (const [open = '', close = ''] of ['{}', '[]']) {
    if (plain.split(open).length > plain.split(close).length) return message('globNotClosed', open, close)
  }
  // Alternatives do not add up, so only the one with the most stars counts.
  const stars = (text: string) => text.match(/\*+/g)?.length ?? 0
  const worst = plain.replace(/\{([^{}]*)\}/g, (_, list: string) =>
    list.split(',').reduce((a, b) => (stars(b) > stars(a) ? b : a)),
  )
  const tooMany =
    worst.split('/').some((name) => stars(name) > MAX_STARS_IN_NAME) ||
    worst.split('**').length > MAX_GLOBSTARS + 1
  return tooMany ? message('globHasManyStars', MAX_STARS_IN_NAME, MAX_GLOBSTARS) : undefined
}

/** `!(*.test).ts` is one pattern, and no exclusion. This spells it so that it does not start like one. */
export const withoutLeadingExtglob = (glob: string): string =>
  /^!\([^/]*(?:[*|][^/]*\)|\)[^/])/.test(glob) ? `${glob.includes('/') ? './' : '**/'}${glob}` : glob

/** The glob that means, from the project root, what this one means from a folder in the project. */
export function globBelow(folder: string, written: string): string {
  const [, not = '', glob = ''] = /^(!?)(.*)$/s.exec(written.replace(/\\+(?![[\]{}()\\])/g, '/')) ?? []
  if (glob.startsWith('~/')) return written
  const base = folder.replace(/[[\]{}()]/g, '\\$&')
  return `${not}./${nodePath.posix.join(base, glob.includes('/') ? glob : `**/${glob}`)}`
}

/** A glob as people are shown it. For one with no wildcard, that is its path from the root. */
export const plainGlob = (glob: string): string => glob.replace(/^\.?\//, '').replace(/\\(?=[[\]{}()])/g, '')

/** `{ts}` is just `ts`, and `{1..12}` each of those numbers. */
function withPlainBraces(list: string): string {
  const [, from = '', to = ''] = /^\{(\d{1,4})\.\.(\d{1,4})\}$/.exec(list) ?? []
  const width = from.startsWith('0') ? from.length : 0
  const numbers = Array.from({ length: Number(to) - Number(from) + 1 }, (_, at) =>
    String(Number(from) + at).padStart(width, '0'),
  )
  const choices = from && numbers.length > 0 ? numbers.join(',') : list.slice(1, -1).replace(/\s*,\s*/g, ',')
  return /,|\.\./.test(choices) ? `{${choices}}` : `{${choices},\\{${choices}\\}}`
}

/** One path from the root, which has no character that could be syntax. */
const ONE_PATH = /^\.?(?:\/\.?\w[\w.-]*)+$/

function compileGlob(written: string): PathTest {
  // A built-in rule has such globs, and a hook should not load the matcher for their sake.
  if (ONE_PATH.test(written)) {
    const only = plainGlob(written)
    return (path) => path === only
  }
  // Most globs only name extensions, and a scan asks each about every file.
  const extensions = /^\*\.(?:(\w+)|\{(\w+(?:,\w+)+)\})$/.exec(written)
  if (extensions) {
    const known = new Set((extensions[1] ?? extensions[2] ?? '').split(',').map((one) => `.${one}`))
    return (path) => known.has(path.slice(path.lastIndexOf('.')))
  }
  if (globProblem(written)) return () => false
  // On Windows people write `src\*.ts`. A backslash before a bracket is still an escape.
  const glob = written
    .replace(/\\+(?![[\]{}()\\])/g, '/')
    // They also write `*.{ts, tsx}` and `src/**.ts`.
    .replace(/(?<!\\)\{[^{}]+\}/g, withPlainBraces)
    .replace(/(?<=\/)\*\*(?=\.)/g, '**/*')
  const anchored = /^\.?\//.test(glob)
  const below = glob.replace(/^\.?\//, '').replace(/(^|\/)$/, '$1**')
  const anyDepth = !anchored && !glob.includes('/')
  // Brackets and parentheses are also plain names, as in `app/(shop)/[...slug]/page.tsx`, so both readings count.
  const asSyntax = below.replace(/(?<![\\!@?+*])\(([^()|]*)\)/g, '\\($1\\)')
  const asNames = below.replace(/(?<!\\)[()[\]]/g, '\\$&')
  const matches = picomatch()([...new Set([asSyntax, asNames])], {
    dot: true,
    nonegate: true,
    windows: false,
    posix: true,
  })
  const reachesOutside = anyDepth || (!anchored && glob.startsWith('**/'))
  return (path) => {
    if (anyDepth) return matches(path.slice(path.lastIndexOf('/') + 1))
    return path.startsWith('../') && !below.startsWith('../')
      ? reachesOutside && matches(path.replace(/^(?:\.\.\/)+/, ''))
      : matches(path)
  }
}

/** What a glob for any depth finds in one of these is not the project's own. */
export const FOREIGN_FOLDER = /(?:^|\/)(?:node_modules|\.git|\.venv|__pycache__)(?:\/|$)/

/** Whether globs might cover a file in this folder, which is given as `projectPath` does. */
export function mayCoverBelow(globs: readonly string[], folder: string): boolean {
  if (/^(?:\.\.\/?)*$/.test(folder)) return true
  const positive = globs.filter((glob) => !glob.startsWith('!'))
  return (positive.length > 0 ? positive : ['*']).some((written) => {
    if (ONE_PATH.test(written)) return plainGlob(written).startsWith(`${folder}/`)
    const glob = written.replaceAll('\\', '/')
    const base = /^(?:\.?\/)?((?:[^*?[{(!/]+\/)*)/.exec(glob)?.[1] ?? ''
    if (folder.startsWith('../') && !base.startsWith('../')) return glob.startsWith('**/')
    if (base.startsWith(`${folder}/`)) return true
    return `${folder}/`.startsWith(base) && (FOREIGN_FOLDER.test(glob) || !FOREIGN_FOLDER.test(folder))
  })
}

/** Compiles lists of globs, each glob once and only when it is first asked. */
export class Globs {
  private readonly compiled = new Map<string, PathTest>()

  /** `!glob` excludes, and exclusions alone mean all but these. */
  cover(globs: readonly string[], path: string): boolean {
    let included: boolean | undefined
    for (const glob of globs) {
      if (!glob.startsWith('!')) included ||= this.test(glob, path)
      else if (this.test(glob.slice(1), path)) return false
    }
    return included ?? true
  }

  private test(glob: string, path: string): boolean {
    return valueAt(this.compiled, glob, compileGlob)(path)
  }
}

/** A glob that starts with `/` is taken from the project root, so one that is meant as an absolute path is dead. */
import { basename, join } from 'node:path'
import { message } from '../../messages/index.ts'
import type { FileTree } from '../events/files.ts'
import { type Problem, problemAt } from '../problem.ts'
import type { Rule } from '../rules/rule.ts'

const SYSTEM_FOLDER = /^\/(home|Users|Volumes|etc|usr|opt|mnt|srv|root|private|var|tmp|workspaces?)\//
const DRIVE = /^[a-z]:\//i

const HOME_OF_ANYONE = /^(?:[a-z]:)?\/(?:home|Users)\/[^/]+\//i
/** A shell or an editor would expand these. */
const HOME_VARIABLE = /^(?:\$HOME|\$\{HOME\}|%USERPROFILE%)\//
const ROOT_VARIABLE = /^\$\{?(?:workspaceFolder|workspaceRoot|CLAUDE_PROJECT_DIR|PWD)\}?\//

const withSlashes = (path: string): string => path.replace(/\\+/g, '/')

function globsOf({ globs, globsLine = 1, stream }: Rule): { text: string; line: number }[] {
  const inScopes = stream?.scopes.flatMap(({ glob }) => glob ?? []) ?? []
  return [
    ...[...new Set([...globs, ...inScopes])].map((text) => ({ text, line: globsLine })),
    ...(stream?.conditions.filter(({ kind }) => kind === 'glob') ?? []),
  ]
}

interface Folders {
  realRoot: string
  root: string
  home: string
}

/** The glob from `.` or `~`, if it starts with the path or the variable of one of those on this machine. */
function fromOwnFolder(glob: string, { root, realRoot, home }: Folders): string | undefined {
  const start = [root, realRoot, home]
    .map((one) => `${withSlashes(one)}/`)
    .find((one) => glob.startsWith(one))
  if (start) return `${start === `${withSlashes(home)}/` ? '~' : '.'}/${glob.slice(start.length)}`
  const expanded = glob.replace(HOME_VARIABLE, '~/').replace(ROOT_VARIABLE, './')
  return expanded === glob ? undefined : expanded
}

/** A rule that is shared may have been written where the project and the home folder have other paths. */
function fromOtherMachine(glob: string, root: string): string {
  const names = glob.split('/')
  const top = names.indexOf(basename(root), 2)
  if (top > 0 && top < names.length - 1) return ['.', ...names.slice(top + 1)].join('/')
  return HOME_OF_ANYONE.test(glob) ? glob.replace(HOME_OF_ANYONE, '~/') : ['**', ...names.slice(1)].join('/')
}

export async function absoluteGlobProblems(
  port: FileTree,
  rules: Rule[],
  folders: Folders,
): Promise<Problem[]> {
  const problems: Problem[] = []
  for (const rule of rules.filter(({ kind }) => kind !== 'disabled'))
    for (const { text, line } of globsOf(rule)) {
      const [, not = '', glob = ''] = /^(!?)(.*)$/s.exec(withSlashes(text)) ?? []
      const own = fromOwnFolder(glob, folders)
      // To leave out a folder that the project does not have yet is no mistake.
      if (!own && !DRIVE.test(glob) && (not || !SYSTEM_FOLDER.test(glob))) continue
      const first = join(folders.root, rule.inPackage?.folder ?? '', glob.split('/')[1] ?? '')
      if (glob.startsWith('/') && (await port.inspect(first).catch(() => true))) continue
      const meant = own ?? fromOtherMachine(glob, folders.root)
      const other = own || !glob.startsWith('/') ? [] : [message('globForFutureFolder', glob)]
      const words = message('sentences', [message('absoluteGlob', text, not + meant), ...other])
      problems.push(problemAt('warning', rule.path, line, words))
    }
  return problems
}

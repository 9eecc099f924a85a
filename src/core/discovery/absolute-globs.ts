/** A glob that starts with `/` is taken from the project root, so one that is meant as an absolute path is dead. */
import { join } from 'node:path'
import { message } from '../../messages/index.ts'
import type { FileTree } from '../events/files.ts'
import { type Problem, problemAt } from '../problem.ts'
import type { Rule } from '../rules/rule.ts'

const SYSTEM_FOLDER = /^\/(home|Users|Volumes|etc|usr|opt|mnt|srv|root|private|var|tmp)\//
const DRIVE = /^[a-z]:\//i

const withSlashes = (path: string): string => path.replace(/\\+/g, '/')

function globsOf({ globs, globsLine = 1, stream }: Rule): { text: string; line: number }[] {
  const inScopes = stream?.scopes.flatMap(({ glob }) => glob ?? []) ?? []
  return [
    ...[...new Set([...globs, ...inScopes])].map((text) => ({ text, line: globsLine })),
    ...(stream?.conditions.filter(({ kind }) => kind === 'glob') ?? []),
  ]
}

export async function absoluteGlobProblems(
  port: FileTree,
  rules: Rule[],
  { realRoot, root, home }: { realRoot: string; root: string; home: string },
): Promise<Problem[]> {
  const starts = [root, realRoot, home].map((folder) => `${withSlashes(folder)}/`)
  const problems: Problem[] = []
  for (const rule of rules.filter(({ kind }) => kind !== 'disabled'))
    for (const { text, line } of globsOf(rule)) {
      const [, not = '', glob = ''] = /^(!?)(.*)$/s.exec(withSlashes(text)) ?? []
      const start = starts.find((folder) => glob.startsWith(folder))
      // To leave out a folder that the project does not have yet is no mistake.
      if (!start && !DRIVE.test(glob) && (not || !SYSTEM_FOLDER.test(glob))) continue
      const first = join(root, rule.inPackage?.folder ?? '', glob.split('/')[1] ?? '')
      if (glob.startsWith('/') && (await port.inspect(first).catch(() => true))) continue
      const meant = start
        ? `${start === starts[2] ? '~' : '.'}/${glob.slice(start.length)}`
        : `**/${glob.replace(/^[^/]*\//, '')}`
      const other = start || !glob.startsWith('/') ? [] : [message('globForFutureFolder', glob)]
      const words = message('sentences', [message('absoluteGlob', text, not + meant), ...other])
      problems.push(problemAt('warning', rule.path, line, words))
    }
  return problems
}

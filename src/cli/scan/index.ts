/** `scan`: files or git's changes become events, the judge is asked about each, and its findings are printed. */
import { existsSync, realpathSync } from 'node:fs'
import { join, relative, resolve } from 'node:path'
import { contains, type Place } from '../../core/discovery/places.ts'
import { ALL_EXCEPTIONS, type ExceptionPolicy } from '../../core/events/exceptions.ts'
import { headsOnDisk } from '../../core/git/heads.ts'
import { Repository } from '../../core/git/repository.ts'
import type { Finding } from '../../core/judge/finding.ts'
import { judge } from '../../core/judge/judge.ts'
import { redact } from '../../core/judge/redact.ts'
import { summarizeProblems } from '../../core/render/summary.ts'
import { isStreamRule, type StreamRule } from '../../core/rules/rule.ts'
import { localFiles } from '../../node/files.ts'
import { startGit } from '../../node/git.ts'
import { note } from '../output.ts'
import { loadRules, openProject, type ProjectOptions } from '../project.ts'
import { changedFiles } from './changes.ts'
import { wholeFiles } from './files.ts'
import { FORMATS, totalsOnly } from './formats.ts'
import { withoutMoved } from './moves.ts'
import { owedByChanges } from './obligations.ts'
import { Reader } from './reader.ts'
import { Report } from './report.ts'
import { unjudgedNote } from './unjudged.ts'

/** These bound a scan's memory: a text takes many times its length once it is parsed, or full of matches. */
const FILES_UNDER_WAY = 128
const CHARACTERS_UNDER_WAY = 1024 * 1024

interface ScanOptions extends ProjectOptions {
  global?: boolean
  rule?: string
  gitignore: boolean
  maxBytes: number
  maxWarnings?: number
  changed?: string | true
  staged?: boolean
  rulesFrom?: string
  summary?: boolean
  format: keyof typeof FORMATS
  json?: boolean
}

/** A path that reaches the project through a link, as `$PWD` may, is spelled from the project's root. */
function targetOf(given: string, { cwd, root }: Place): string {
  const path = resolve(cwd, given)
  if (!existsSync(path)) return path
  const [real, realRoot] = [realpathSync.native(path), realpathSync.native(root)]
  return !contains(root, path) && contains(realRoot, real) ? join(root, relative(realRoot, real)) : path
}

/** GitHub takes paths from the repository's top, which may lie above the project's root. */
async function repositoryTop(root: string): Promise<string> {
  const prefix = await new Repository(startGit, root).prefix().catch(() => '')
  return resolve(root, prefix.replace(/[^/]+/g, '..'))
}

export async function scan(paths: string[], options: ScanOptions): Promise<void> {
  const { changed, staged = false, gitignore, maxBytes, maxWarnings } = options
  const project = await openProject(options)
  const { cwd, root } = project.place
  const targets = (paths.length > 0 ? paths : ['.']).map((path) => targetOf(path, project.place))
  const rules = await loadRules(project, {
    ruleFile: options.rule,
    withoutGlobal: !options.global,
    rulesFrom: options.rulesFrom,
  })
  const { book, problems } = rules
  if (problems.length > 0) note(summarizeProblems(problems))
  // With -r, the book has other rules too, which only say what is secret.
  const tried = new Set(rules.rules.filter(isStreamRule))
  if (tried.size === 0) note('There are no stream rules to scan with.')

  const name = options.json ? 'json' : options.format
  const format = (options.summary && name === 'text' ? totalsOnly : FORMATS[name])(
    name === 'github' || name === 'sarif' ? await repositoryTop(root) : cwd,
    [...tried],
  )
  const unjudgeable = new Set([...tried].filter((rule) => book.obstaclesTo(rule).length > 0))
  const report = new Report(format, {
    cwd,
    defaults: project.config.ttsr,
    maxWarnings,
    unjudgeable,
    byRule: options.summary,
  })
  const reader = new Reader(project, rules, maxBytes, report)
  const isScanned = (rule: StreamRule) => rule.stream.isScanned && tried.has(rule)
  const wants = book.rules.every(isScanned) ? undefined : isScanned
  const comparison =
    changed !== undefined || staged
      ? { ref: changed === true ? undefined : changed, staged, gitignore }
      : undefined
  const subjects = comparison
    ? await changedFiles(targets, comparison, reader)
    : wholeFiles(targets, gitignore, reader)
  const { branch } = await headsOnDisk(localFiles(root, root), startGit).at(root)
  const branchesOf = async () => (branch ? [branch] : [])
  const unjudged = unjudgedNote(book.rules.filter(isScanned), !!branch, !!comparison)
  if (unjudged) note(unjudged)
  const quietReader = new Reader(project, rules, maxBytes)
  const owed = comparison && (await owedByChanges(book, targets, comparison, quietReader, branchesOf, wants))
  const leaveOutMoved = comparison && withoutMoved(book, targets, comparison, quietReader, wants)
  let failure: unknown
  async function violationsAmong(found: Finding[]) {
    // If git fails in the search for moves, the matches are printed before the error.
    const kept = await leaveOutMoved?.(found).catch((error: unknown) => void (failure = error))
    return redact(book, kept ?? found)
  }

  const exceptions: ExceptionPolicy = { ...ALL_EXCEPTIONS, onExcused: (rule) => report.addIgnored(rule) }

  await report.open()
  // Files are reported in order, while later ones are matched and their syntax trees are built on other threads.
  const underWay: { length: number; finish(): Promise<void> }[] = []
  let characters = 0
  try {
    for await (const { path, event } of subjects) {
      const judging = judge(book, Object.assign(event, { exceptions, branchesOf }), wants)
      const length = (event.text?.length ?? 0) + (event.before?.length ?? 0)
      const finish = async () =>
        report.add(
          path,
          [...(owed?.get(path) ?? []), ...(await violationsAmong(await judging))],
          event.text !== undefined,
        )
      underWay.push({ length, finish })
      for (characters += length; underWay.length > FILES_UNDER_WAY || characters > CHARACTERS_UNDER_WAY;) {
        const oldest = underWay.shift()
        characters -= oldest?.length ?? 0
        await oldest?.finish()
      }
    }
  } finally {
    // What has been found is printed even if a later file ends the scan with an error.
    for (const { finish } of underWay) await finish()
    await report.flush()
  }
  if (failure) throw failure
  await report.close(maxBytes)
}

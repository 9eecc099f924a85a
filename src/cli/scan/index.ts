/** `scan`: files or git's changes become events, the judge is asked about each, and its findings are printed. */
import { existsSync, realpathSync } from 'node:fs'
import { join, relative, resolve } from 'node:path'
import { contains, type Place } from '../../core/discovery/places.ts'
import { ALL_EXCEPTIONS, type ExceptionPolicy } from '../../core/events/exceptions.ts'
import { headsOnDisk } from '../../core/git/heads.ts'
import { Repository } from '../../core/git/repository.ts'
import { summarizeProblems } from '../../core/render/summary.ts'
import { isEnforcedRule, type EnforcedRule } from '../../core/rules/rule.ts'
import { changedFiles } from '../../core/scan/changes.ts'
import { problemsOfScan, unjudgedNote } from '../../core/scan/unjudged.ts'
import { judgeFiles } from '../../core/scan/verdicts.ts'
import { localFiles } from '../../node/files.ts'
import { startGit } from '../../node/git.ts'
import { note } from '../output.ts'
import { loadRules, openProject, type ProjectOptions } from '../project.ts'
import { changesOf } from './changes.ts'
import { wholeFiles } from './files.ts'
import { FORMATS, totalsOnly } from './formats.ts'
import { Reader } from './reader.ts'
import { ScanReport } from './report.ts'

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
  samples: number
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
    onlyRule: options.rule,
    withoutGlobal: !options.global,
    rulesFrom: options.rulesFrom,
  })
  const [{ book }, problems] = [rules, problemsOfScan(rules)]
  if (problems.length > 0) note(summarizeProblems(problems))
  // With -r, the book has other rules too, which only say what is secret.
  const tried = new Set(rules.rules.filter(isEnforcedRule))
  if (tried.size === 0) note('There are no enforced rules to scan with.')

  const name = options.json ? 'json' : options.format
  const format = (options.summary && name === 'text' ? totalsOnly : FORMATS[name])(
    name === 'github' || name === 'sarif' ? await repositoryTop(root) : cwd,
    [...tried],
  )
  const unjudgeable = new Set([...tried].filter((rule) => book.obstaclesTo(rule).length > 0))
  const report = new ScanReport(format, {
    cwd,
    defaults: project.config.ttsr,
    maxWarnings,
    unjudgeable,
    samples: options.summary ? options.samples : undefined,
  })
  const reader = new Reader(project, rules, maxBytes, report)
  const isScanned = (rule: EnforcedRule) => rule.stream.isScanned && tried.has(rule)
  const wants = book.rules.every(isScanned) ? undefined : isScanned
  const comparison =
    changed !== undefined || staged
      ? { ref: changed === true ? undefined : changed, staged, gitignore }
      : undefined
  // The changes are read more than once, so only the reader of the subjects reports what it skips.
  const changes = comparison && (await changesOf(targets, comparison, new Reader(project, rules, maxBytes)))
  const [subjects, { branch }] = await Promise.all([
    changes ? changedFiles({ ...changes, reader }) : wholeFiles(targets, gitignore, reader),
    headsOnDisk(localFiles(root, root), startGit).at(root),
  ])
  const branchesOf = async () => (branch ? [branch] : [])
  const unjudged = unjudgedNote(book.rules.filter(isScanned), !!branch, !!comparison)
  if (unjudged) note(unjudged)
  const exceptions: ExceptionPolicy = { ...ALL_EXCEPTIONS, onExcused: (rule) => report.addIgnored(rule) }

  await report.open()
  const judging = { book, defaults: project.config.ttsr, wants, changes, context: { exceptions, branchesOf } }
  await judgeFiles(subjects, judging, (verdict) => report.add(verdict)).finally(() => report.flush())
  await report.close(maxBytes)
}

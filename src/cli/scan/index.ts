import { existsSync, lstatSync, readFileSync, statSync } from 'node:fs'
import { relative, resolve } from 'node:path'
import { contains, rulesFolders } from '../../core/discovery/places.ts'
import { interrupts } from '../../core/judge/policy.ts'
import { projectPath } from '../../core/globs.ts'
import { summarizeProblems } from '../../core/render/summary.ts'
import { judge } from '../../core/judge/judge.ts'
import { byPlace, redact, type Violation } from '../../core/judge/redact.ts'
import { RULE_EXTENSION, type StreamRule } from '../../core/rules/rule.ts'
import type { SessionRules } from '../../core/session-rules.ts'
import { counted } from '../../core/text.ts'
import { FINDINGS, note, UsageError, write } from '../output.ts'
import { loadRules, openProject, type Project, type ProjectOptions } from '../project.ts'
import { causeOf, sourceText } from '../read-file.ts'
import { addedLines, type Lines } from './changed.ts'
import { FORMATS, type Summary } from './formats.ts'
import { Progress } from './progress.ts'
import { filesBelow, type WalkOptions } from './walk.ts'

const FILES_UNDER_WAY = 128

interface ScanOptions extends ProjectOptions {
  global?: boolean
  rule?: string
  gitignore: boolean
  maxBytes: number
  maxWarnings?: number
  changed?: string | true
  format: keyof typeof FORMATS
  json?: boolean
}

function* filesToScan(
  targets: string[],
  changed: Map<string, Lines> | undefined,
  options: WalkOptions,
): Generator<string> {
  if (changed) {
    const isWanted = (path: string) =>
      targets.some((target) => contains(target, path)) && lstatSync(path, { throwIfNoEntry: false })?.isFile()
    return yield* [...changed.keys()].sort().filter(isWanted)
  }
  const folders = targets.filter((target) => statSync(target).isDirectory())
  for (const target of new Set(targets)) {
    if (folders.some((folder) => folder !== target && contains(folder, target))) continue
    if (folders.includes(target)) yield* filesBelow(target, options)
    else if (statSync(target).isFile()) yield target
  }
}

/** Rule files quote what they ban. */
function ruleFileTest(
  { place, config, platform }: Project,
  { snapshot }: SessionRules,
): (path: string) => boolean {
  const folders = rulesFolders(place, config, platform).map(({ path }) => path)
  const files = new Set(snapshot.rules.map(({ file }) => file))
  return (path) =>
    files.has(path) || (RULE_EXTENSION.test(path) && folders.some((folder) => contains(folder, path)))
}

function summaryLine({ scannedFiles, errors, warnings, skipped }: Summary, maxBytes: number): string {
  const large =
    skipped.large > 0 ? ` Skipped ${counted(skipped.large, 'file')} over --max-bytes ${maxBytes}.` : ''
  return `Scanned ${counted(scannedFiles, 'file')}: ${counted(errors, 'error')}, ${counted(warnings, 'warning')}.${large}`
}

export async function scan(paths: string[], options: ScanOptions): Promise<void> {
  const project = await openProject(options)
  const { cwd, root } = project.place
  const targets = (paths.length > 0 ? paths : ['.']).map((path) => resolve(cwd, path))
  const missing = targets.find((path) => !existsSync(path))
  if (missing) throw new UsageError(`cannot scan ${missing}: no such file or directory`)
  const rules = await loadRules(project, { ruleFile: options.rule, withoutGlobal: !options.global })
  if (rules.problems.length > 0) note(summarizeProblems(rules.problems))
  if (rules.book.rules.length === 0) note('There are no stream rules to scan with.')
  const changed =
    options.changed === undefined
      ? undefined
      : addedLines(root, options.changed === true ? undefined : options.changed, options.gitignore)

  const format = FORMATS[options.json ? 'json' : options.format](project.place, rules.book.rules)
  const summary: Summary = {
    scannedFiles: 0,
    matchedFiles: 0,
    totalMatches: 0,
    errors: 0,
    warnings: 0,
    unjudged: 0,
    skipped: { binary: 0, large: 0, unreadable: 0 },
  }
  const progress = new Progress()
  const isRuleFile = ruleFileTest(project, rules)
  const severityOf = (rule: StreamRule) =>
    interrupts(rule, 'tool', project.config.ttsr) ? ('error' as const) : ('warning' as const)

  function complain(path: string, message: string): void {
    progress.clear()
    note(`${relative(cwd, path)}: ${message}`)
  }

  function onUnreadable(path: string, error: unknown): undefined {
    summary.skipped.unreadable++
    complain(path, `cannot be read: ${causeOf(error)}`)
  }

  function read(path: string): string | undefined {
    try {
      if (options.maxBytes > 0 && statSync(path).size > options.maxBytes) return void summary.skipped.large++
      const text = sourceText(readFileSync(path))
      return text.includes('\0') ? void summary.skipped.binary++ : text
    } catch (error) {
      return onUnreadable(path, error)
    }
  }

  async function scanFile(path: string, text: string): Promise<Violation[]> {
    const { book } = rules
    const paths = [projectPath(path, root)]
    const event = { type: 'change', source: 'tool', scopes: ['write', 'edit'], paths, text } as const
    return redact(
      book,
      await judge(book, event, book.narrowed.size > 0 ? (rule) => !book.narrowed.has(rule) : undefined),
    )
  }

  async function report(path: string, violations: Violation[]): Promise<void> {
    progress.update(++summary.scannedFiles)
    for (const { rule, failure } of violations.filter((violation) => violation.failure !== undefined)) {
      summary.unjudged++
      complain(path, `${rule.name} could not be judged: ${failure}`)
      if (severityOf(rule) === 'error') process.exitCode = FINDINGS
    }
    const places = new Set<string>()
    const results = violations
      .filter(({ failure }) => failure === undefined)
      .sort(byPlace)
      .map((hit) => ({ ...hit, line: 1, column: 1, ...hit.place, severity: severityOf(hit.rule) }))
      .filter(
        ({ line, place }) =>
          changed?.get(path)?.some(([first, last]) => !place || (first <= line && line <= last)) ?? true,
      )
      // Two conditions of one rule may find the same thing.
      .filter(({ rule, line, column }) => places.size < places.add(`${line}:${column} ${rule.path}`).size)
    if (results.length === 0) return
    for (const { severity } of results) summary[severity === 'error' ? 'errors' : 'warnings']++
    summary.totalMatches += results.length
    // Set before writing, because a closed pipe ends the command.
    if (summary.errors > 0 || summary.warnings > (options.maxWarnings ?? Infinity))
      process.exitCode = FINDINGS
    progress.clear()
    await write(format.file(path, results, summary.matchedFiles++ === 0))
  }

  await write(format.opening ?? '')
  // Files are reported in order, while later ones are matched and their syntax trees are built on other threads.
  const underWay: (() => Promise<void>)[] = []
  for (const path of filesToScan(targets, changed, { root, gitignore: options.gitignore, onUnreadable })) {
    const text = isRuleFile(path) ? undefined : read(path)
    if (text === undefined) continue
    const scanning = scanFile(path, text)
    underWay.push(async () => report(path, await scanning))
    if (underWay.length > FILES_UNDER_WAY) await underWay.shift()?.()
  }
  for (const finish of underWay) await finish()
  progress.clear()
  await write(format.closing?.(summary) ?? '')
  note(summaryLine(summary, options.maxBytes))
}

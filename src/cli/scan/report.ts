import { relative } from 'node:path'
import { byRule } from '../../core/judge/finding.ts'
import { actionOf, type Defaults, stops } from '../../core/judge/policy.ts'
import { byPlace, type Violation } from '../../core/judge/redact.ts'
import type { Problem } from '../../core/problem.ts'
import type { StreamRule } from '../../core/rules/rule.ts'
import { counted } from '../../core/text.ts'
import { FINDINGS, note, write } from '../output.ts'
import type { Format, RuleTotals, Summary } from './formats.ts'
import { Progress } from '../progress.ts'

/** A write to a pipe or a file costs as much as judging a small file, so output goes there in larger pieces. */
const WRITE_AT_LENGTH = process.stdout.isTTY ? 0 : 16 * 1024

interface Options {
  cwd: string
  defaults: Defaults
  maxWarnings?: number
  /** The summary is to have totals by rule. */
  byRule?: boolean
  /** The rules that no file can be judged by here. The user has been told why. */
  unjudgeable: ReadonlySet<StreamRule>
}

/** Prints each file's violations in turn, keeps the totals, and sets the exit code. */
export class Report {
  readonly summary: Summary = {
    scannedFiles: 0,
    matchedFiles: 0,
    totalMatches: 0,
    errors: 0,
    warnings: 0,
    unjudged: 0,
    ignored: 0,
    skipped: { binary: 0, large: 0, unreadable: 0 },
  }
  private readonly totals = new Map<string, RuleTotals>()
  private readonly progress = new Progress('Scanned', 'files')
  private readonly format: Format
  private readonly options: Options
  private unwritten = ''

  constructor(format: Format, options: Options) {
    this.format = format
    this.options = options
  }

  open(): Promise<void> {
    return write(this.format.opening ?? '')
  }

  complain(path: string, message: string): void {
    this.progress.clear()
    note(`${relative(this.options.cwd, path)}: ${message}`)
  }

  async add(path: string, violations: Violation[], wasRead: boolean): Promise<void> {
    const { summary } = this
    if (wasRead) this.progress.update(++summary.scannedFiles)
    if (violations.length === 0) return
    for (const violation of violations) if (violation.failure !== undefined) this.addUnjudged(path, violation)
    const places = new Set<string>()
    const results = violations
      .filter(({ failure }) => failure === undefined)
      .sort(byPlace)
      .map((hit) =>
        Object.assign(hit, hit.place ?? { line: 1, column: 1 }, { severity: this.severityOf(hit.rule) }),
      )
      // Two conditions of one rule may find the same thing.
      .filter(({ rule, line, column }) => places.size < places.add(`${line}:${column} ${rule.path}`).size)
    if (results.length === 0) return
    for (const { severity } of results) summary[severity === 'error' ? 'errors' : 'warnings']++
    for (const [rule, own] of byRule(results)) {
      this.totalsOf(rule).matches += own.length
      this.totalsOf(rule).files++
    }
    summary.totalMatches += results.length
    // Set before writing, because a closed pipe ends the command.
    if (summary.errors > 0 || summary.warnings > (this.options.maxWarnings ?? Infinity))
      process.exitCode = FINDINGS
    this.progress.clear()
    this.unwritten += this.format.file(path, results, summary.matchedFiles++ === 0)
    if (this.unwritten.length > WRITE_AT_LENGTH) await this.flush()
  }

  addIgnored(rule: Pick<StreamRule, 'name' | 'path'>): void {
    this.summary.ignored++
    this.totalsOf(rule).ignored++
  }

  async close(maxBytes: number): Promise<void> {
    const { scannedFiles, errors, warnings, unjudged, ignored, skipped } = this.summary
    if (this.options.byRule)
      this.summary.rules = [...this.totals.values()].sort(
        (a, b) => b.matches - a.matches || (a.path < b.path ? -1 : 1),
      )
    this.progress.clear()
    this.unwritten += this.format.closing?.(this.summary) ?? ''
    await this.flush()
    const counts = [
      counted(errors, 'error'),
      counted(warnings, 'warning'),
      ...(ignored > 0 ? [`${ignored} ignored`] : []),
      ...(unjudged > 0 ? [`${counted(unjudged, 'verdict')} missing`] : []),
    ]
    const large =
      skipped.large > 0 ? ` Skipped ${counted(skipped.large, 'file')} over --max-bytes ${maxBytes}.` : ''
    note(`Scanned ${counted(scannedFiles, 'file')}: ${counts.join(', ')}.${large}`)
  }

  flush(): Promise<void> {
    const text = this.unwritten
    this.unwritten = ''
    return write(text)
  }

  private totalsOf({ name, path }: Pick<StreamRule, 'name' | 'path'>): RuleTotals {
    const totals = this.totals.get(path) ?? { name, path, matches: 0, files: 0, ignored: 0 }
    this.totals.set(path, totals)
    return totals
  }

  private severityOf(rule: StreamRule): Problem['severity'] {
    return stops(actionOf(rule, 'tool', this.options.defaults)) ? 'error' : 'warning'
  }

  private addUnjudged(path: string, { rule, failure }: Violation): void {
    const { defaults, unjudgeable } = this.options
    this.summary.unjudged++
    // A rule that only a session can judge would fail every scan, which is right only if it must never be passed by.
    const fails = unjudgeable.has(rule)
      ? actionOf(rule, 'tool', defaults) === 'block'
      : this.severityOf(rule) === 'error'
    if (fails) process.exitCode = FINDINGS
    if (fails || !unjudgeable.has(rule)) this.complain(path, `${rule.name} could not be judged: ${failure}`)
  }
}

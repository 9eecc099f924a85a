import { relative } from 'node:path'
import { addTo } from '../../core/groups.ts'
import { byRule } from '../../core/judge/finding.ts'
import { actionOf, type Defaults } from '../../core/judge/policy.ts'
import type { Violation } from '../../core/judge/redact.ts'
import type { EnforcedRule } from '../../core/rules/rule.ts'
import { type ShownMatch, shownMatch, spread } from '../../core/scan/samples.ts'
import { type FileVerdict, severityOf } from '../../core/scan/verdicts.ts'
import { counted } from '../../core/text.ts'
import { FINDINGS, note, write } from '../output.ts'
import type { Format, RuleTotals, ScanSummary } from './formats.ts'
import { Progress } from '../progress.ts'

/** A write to a pipe or a file costs as much as judging a small file, so output goes there in larger pieces. */
const WRITE_AT_LENGTH = process.stdout.isTTY ? 0 : 16 * 1024

interface Options {
  cwd: string
  defaults: Defaults
  maxWarnings?: number
  /** If given, the summary has totals by rule, each with so many samples. */
  samples?: number
  /** The rules that no file can be judged by here. The user has been told why. */
  unjudgeable: ReadonlySet<EnforcedRule>
}

/** Prints each file's violations in turn, keeps the totals, and sets the exit code. */
export class ScanReport {
  readonly summary: ScanSummary = {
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
  /** By a rule's path. */
  private readonly samplesByFile = new Map<string, ShownMatch[][]>()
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

  async add({ path, wasRead, results, failures }: FileVerdict): Promise<void> {
    const [{ summary }, { samples = 0 }] = [this, this.options]
    if (wasRead) this.progress.update(++summary.scannedFiles)
    for (const violation of failures) this.addUnjudged(path, violation)
    if (results.length === 0) return
    for (const { severity } of results) summary[severity === 'error' ? 'errors' : 'warnings']++
    for (const [rule, own] of byRule(results)) {
      this.totalsOf(rule).matches += own.length
      if (this.totalsOf(rule).files++ < samples)
        addTo(this.samplesByFile, rule.path, own.slice(0, samples).map(shownMatch))
    }
    summary.totalMatches += results.length
    // Set before writing, because a closed pipe ends the command.
    if (summary.errors > 0 || summary.warnings > (this.options.maxWarnings ?? Infinity))
      process.exitCode = FINDINGS
    this.progress.clear()
    this.unwritten += this.format.file(path, results, summary.matchedFiles++ === 0)
    if (this.unwritten.length > WRITE_AT_LENGTH) await this.flush()
  }

  addIgnored(rule: Pick<EnforcedRule, 'name' | 'path'>): void {
    this.summary.ignored++
    this.totalsOf(rule).ignored++
  }

  async close(maxBytes: number): Promise<void> {
    const { scannedFiles, errors, warnings, unjudged, ignored, skipped } = this.summary
    const { samples } = this.options
    if (samples !== undefined)
      this.summary.rules = Array.from(this.totals.values(), (totals) => ({
        ...totals,
        samples: spread(this.samplesByFile.get(totals.path) ?? [], samples),
      })).sort((a, b) => b.matches - a.matches || (a.path < b.path ? -1 : 1))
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

  private totalsOf({ name, path }: Pick<EnforcedRule, 'name' | 'path'>): RuleTotals {
    const totals = this.totals.get(path) ?? { name, path, matches: 0, files: 0, ignored: 0 }
    this.totals.set(path, totals)
    return totals
  }

  private addUnjudged(path: string, { rule, failure }: Violation): void {
    const { defaults, unjudgeable } = this.options
    this.summary.unjudged++
    // A rule that only a session can judge would fail every scan, which is right only if it must never be passed by.
    const fails = unjudgeable.has(rule)
      ? actionOf(rule, 'tool', defaults) === 'block'
      : severityOf(rule, defaults) === 'error'
    if (fails) process.exitCode = FINDINGS
    if (fails || !unjudgeable.has(rule)) this.complain(path, `${rule.name} could not be judged: ${failure}`)
  }
}

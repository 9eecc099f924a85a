import { closeSync, openSync, readSync, statSync } from 'node:fs'
import { ruleFileTest } from '../../core/discovery/rule-files.ts'
import { pointerIn } from '../../core/git/lfs.ts'
import { projectPath } from '../../core/globs.ts'
import { languageOf } from '../../core/languages/index.ts'
import type { FileReader } from '../../core/scan/changes.ts'
import type { SessionRules } from '../../core/session-rules.ts'
import { sourceIfText } from '../../core/source-text.ts'
import type { Project } from '../project.ts'
import { causeOf } from '../read-file.ts'
import type { ScanSummary } from './formats.ts'
import type { ScanReport } from './report.ts'

/** Gives files' texts, and counts in the report those that have none to judge. */
export class Reader implements FileReader {
  readonly root: string
  readonly maxBytes: number
  private readonly report: ScanReport | undefined
  private readonly skipped: ScanSummary['skipped']
  private readonly holdsRules: (path: string) => boolean
  private room = Buffer.alloc(0)

  constructor(
    { place, config, platform }: Project,
    { snapshot }: SessionRules,
    maxBytes: number,
    report?: ScanReport,
  ) {
    this.root = place.root
    this.maxBytes = maxBytes || Infinity
    this.report = report
    this.skipped = report?.summary.skipped ?? { binary: 0, large: 0, unreadable: 0 }
    this.holdsRules = ruleFileTest(snapshot, config, platform)
  }

  pathsOf(path: string): string[] {
    return [projectPath(path, this.root)]
  }

  /** Rule files quote what they ban, so their text is not judged. */
  isRuleFile(path: string, [fromRoot = ''] = this.pathsOf(path)): boolean {
    return this.holdsRules(fromRoot)
  }

  /** `bytes` is absent for a file that is over the limit. */
  textOf(path: string, bytes: Uint8Array | undefined): string | undefined {
    if (!bytes) return void this.skipped.large++
    const isPointer = !!pointerIn(bytes)
    const text = isPointer ? undefined : sourceIfText(bytes)
    if (text !== undefined) return text
    // An image is skipped in silence, but one stray byte must not hide a source file.
    const why = isPointer ? 'Git LFS has not fetched it' : 'it holds a NUL character'
    if (languageOf(path)) this.report?.complain(path, `was skipped as binary, since ${why}`)
    return void this.skipped.binary++
  }

  textOnDisk(path: string, knownSize?: number): string | undefined {
    try {
      const size = knownSize ?? statSync(path).size
      return this.textOf(path, size > this.maxBytes ? undefined : this.bytesOf(path, size))
    } catch (error) {
      return this.skipUnreadable(path, error)
    }
  }

  lacksOldText(path: string): void {
    this.report?.complain(
      path,
      'has an earlier text that only its git filter could give, so its text was not judged',
    )
  }

  skipUnreadable(path: string, error: unknown): undefined {
    this.skipped.unreadable++
    this.report?.complain(path, `cannot be read: ${causeOf(error)}`)
  }

  /** The bytes last until the next call. `readFileSync` would ask for the size again, and take new room for each file. */
  private bytesOf(path: string, size: number): Uint8Array {
    if (size > this.room.length) this.room = Buffer.allocUnsafe(size)
    const file = openSync(path, 'r')
    try {
      let length = 0
      for (let read = 1; read > 0 && length < size; length += read)
        read = readSync(file, this.room, length, size - length, null)
      return this.room.subarray(0, length)
    } finally {
      closeSync(file)
    }
  }
}

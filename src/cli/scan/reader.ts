import { readFileSync, statSync } from 'node:fs'
import { contains, rulesFolders } from '../../core/discovery/places.ts'
import type { Event } from '../../core/events/event.ts'
import { projectPath } from '../../core/globs.ts'
import { RULE_EXTENSION } from '../../core/rules/rule.ts'
import type { SessionRules } from '../../core/session-rules.ts'
import type { Project } from '../project.ts'
import { causeOf, sourceIfText } from '../read-file.ts'
import type { Report } from './report.ts'

/** One file to judge. */
export interface Subject {
  path: string
  event: Event
}

/** Gives files' texts, and counts in the report those that have none to judge. */
export class Reader {
  readonly root: string
  readonly maxBytes: number
  private readonly report: Report
  private readonly rulesFolders: string[]
  private readonly ruleFiles: Set<string | undefined>

  constructor(
    { place, config, platform }: Project,
    { snapshot }: SessionRules,
    maxBytes: number,
    report: Report,
  ) {
    this.root = place.root
    this.maxBytes = maxBytes || Infinity
    this.report = report
    this.rulesFolders = rulesFolders(place, config, platform).map(({ path }) => path)
    this.ruleFiles = new Set(snapshot.rules.map(({ file }) => file))
  }

  pathsOf(path: string): string[] {
    return [projectPath(path, this.root)]
  }

  /** Rule files quote what they ban, so their text is not judged. */
  isRuleFile(path: string): boolean {
    return (
      this.ruleFiles.has(path) ||
      (RULE_EXTENSION.test(path) && this.rulesFolders.some((folder) => contains(folder, path)))
    )
  }

  /** No bytes means too many. */
  textOf(bytes: Uint8Array | undefined): string | undefined {
    const { skipped } = this.report.summary
    return bytes ? (sourceIfText(bytes) ?? void skipped.binary++) : void skipped.large++
  }

  textOnDisk(path: string): string | undefined {
    try {
      return this.textOf(statSync(path).size > this.maxBytes ? undefined : readFileSync(path))
    } catch (error) {
      return this.skipUnreadable(path, error)
    }
  }

  skipUnreadable(path: string, error: unknown): undefined {
    this.report.summary.skipped.unreadable++
    this.report.complain(path, `cannot be read: ${causeOf(error)}`)
  }
}

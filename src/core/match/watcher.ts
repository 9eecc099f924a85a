import { type Finding, NO_FINDINGS } from './finding.ts'
import type { Matcher } from './matcher.ts'
import type { Channel } from './target.ts'
import { TextWatcher, type Wants } from './text-watcher.ts'
import { FirstPerRule } from './verdicts.ts'
import { findFiles } from './whole-text.ts'

export interface Watching {
  /** The findings that this piece made certain, each rule once. */
  push(piece: string): readonly Finding[]
  end(): Promise<Finding[]>
  /** What has been watched so far, for a reader. */
  readonly transcript: string
}

/** Watches a text whose channel and file are known from the start. */
export class Watcher implements Watching {
  private readonly text: TextWatcher
  private readonly paths: readonly string[]
  private readonly once = new FirstPerRule()
  private waiting: readonly Finding[]

  constructor(matcher: Matcher, channel: Channel, paths: readonly string[] = [], wants: Wants = () => true) {
    this.paths = paths
    this.text = new TextWatcher(
      matcher,
      channel,
      (rule, check) => wants(rule, check) && !matcher.missOf(rule, channel, paths),
    )
    this.waiting = findFiles(matcher, channel, paths).filter(({ rule }) => wants(rule))
  }

  get transcript(): string {
    return this.text.text
  }

  push(piece: string): readonly Finding[] {
    const findings = this.text.push(piece)
    return findings.length + this.waiting.length === 0 ? NO_FINDINGS : this.release(findings)
  }

  async end(): Promise<Finding[]> {
    return this.release(await this.text.end(this.paths))
  }

  private release(findings: readonly Finding[]): Finding[] {
    const all = [...this.waiting, ...findings]
    this.waiting = NO_FINDINGS
    return this.once.filter(all)
  }
}

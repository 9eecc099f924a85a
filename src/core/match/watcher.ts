import { type Finding, NO_FINDINGS } from './finding.ts'
import type { Matcher } from './matcher.ts'
import type { Channel } from './target.ts'
import { TextWatcher, type Wants } from './text-watcher.ts'
import { FirstPerRule } from './verdicts.ts'
import { applyWhen, waitsForEnd } from './when.ts'
import { findFiles } from './whole-text.ts'

export interface Watching {
  /** The findings that this piece made certain, each rule once. */
  push(piece: string): readonly Finding[]
  end(): Promise<Finding[]>
  /** What has been watched so far, for a reader. */
  readonly transcript: string
  /** The texts in it, each as rules see it. */
  readonly texts: string[]
}

/** Watches a text whose channel and file are known from the start. */
export class Watcher implements Watching {
  private readonly matcher: Matcher
  private readonly text: TextWatcher
  private readonly paths: readonly string[]
  private readonly wants: Wants
  private readonly once = new FirstPerRule()
  private readonly forTheEnd: Finding[] = []
  private aboutTheFile: readonly Finding[]

  constructor(matcher: Matcher, channel: Channel, paths: readonly string[] = [], wants: Wants = () => true) {
    this.matcher = matcher
    this.paths = paths
    this.wants = (rule, check) => wants(rule, check) && !matcher.missOf(rule, channel, paths)
    this.text = new TextWatcher(matcher, channel, this.wants)
    this.aboutTheFile = findFiles(matcher, channel, paths).filter(({ rule }) => wants(rule))
  }

  get texts(): string[] {
    return [this.text.text]
  }

  get transcript(): string {
    return this.text.text
  }

  push(piece: string): readonly Finding[] {
    const inPiece = this.text.push(piece)
    if (inPiece.length + this.aboutTheFile.length === 0) return NO_FINDINGS
    const findings = [...this.aboutTheFile, ...inPiece]
    this.aboutTheFile = NO_FINDINGS
    this.forTheEnd.push(...findings.filter(waitsForEnd))
    return this.once.filter(findings.filter((finding) => !waitsForEnd(finding)))
  }

  async end(): Promise<Finding[]> {
    const { matcher, text, paths } = this
    const findings = [...this.aboutTheFile, ...this.forTheEnd, ...(await text.end(paths))]
    return this.once.filter(await applyWhen(matcher, text.channel, paths, text.text, findings, this.wants))
  }
}

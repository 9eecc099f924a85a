import { ArgumentDecoder, type ArgumentEvent } from '../tools/arguments.ts'
import { type Finding, NO_FINDINGS } from './finding.ts'
import { projectPath } from '../globs.ts'
import type { Matcher } from './matcher.ts'
import type { Channel } from './target.ts'
import { TextWatcher, type Wants } from './text-watcher.ts'
import { actionOf, shapeOf, type ToolShape } from './tools.ts'
import { FirstPerRule } from './verdicts.ts'
import type { Watching } from './watcher.ts'
import { applyWhen, waitsForEnd } from './when.ts'
import { findFiles, findPatterns } from './whole-text.ts'

/** One matched string argument, with its findings that have not been released. */
interface Argument {
  watcher: TextWatcher
  held: Finding[]
}

function compact(json: string): string | undefined {
  try {
    return JSON.stringify(JSON.parse(json))
  } catch {
    return undefined
  }
}

/** Watches a tool call's JSON as it streams. Findings wait for what they depend on: the file, or an edit's old text. */
export class CallWatcher implements Watching {
  /** The file as the call spells it, once that is complete. */
  spelledPath: string | undefined
  /** The file's paths from the project root. */
  readonly paths: string[] = []
  /** Whether the JSON has closed. Some adapters say so only when the whole reply ends. */
  isComplete = false
  private readonly matcher: Matcher
  private readonly tool: string
  private readonly shape: ToolShape
  private readonly cwd: string
  private readonly wants: Wants
  private readonly decoder = new ArgumentDecoder()
  private readonly once = new FirstPerRule()
  private readonly watched: Argument[] = []
  /** The top-level strings that say what the call does, as opposed to those that are matched. */
  private readonly facts = new Map<string, string>()
  private open: { fact?: string; value: string; argument?: Argument } = { value: '' }
  private json = ''
  private changed = false

  constructor(matcher: Matcher, tool: string, cwd = matcher.root, wants: Wants = () => true) {
    this.matcher = matcher
    this.tool = tool.toLowerCase()
    this.shape = shapeOf(this.tool)
    this.cwd = cwd
    this.wants = wants
  }

  get channel(): Channel {
    return { source: 'tool', tool: this.tool, action: actionOf(this.tool, this.facts.get('command')) }
  }

  get texts(): string[] {
    return this.watched.map(({ watcher }) => watcher.text)
  }

  get transcript(): string {
    const heading = `[${[this.tool, this.spelledPath].filter(Boolean).join(' ')}]`
    return [heading, ...this.texts].join('\n')
  }

  push(piece: string): readonly Finding[] {
    this.json += piece
    for (const event of this.decoder.push(piece)) this.take(event)
    return this.changed ? this.release() : NO_FINDINGS
  }

  /** Adds another path of the same file, such as where a link really leads. */
  addPath(path: string): Finding[] {
    if (!this.paths.includes(path)) this.paths.push(path)
    return this.release()
  }

  async end(): Promise<Finding[]> {
    const { matcher, paths, wants } = this
    // An insert replaces nothing, whatever old text it names.
    const oldText =
      this.facts.get('command') === 'insert' && this.tool !== 'edit'
        ? undefined
        : this.facts.get(this.shape.oldText ?? '')
    // What is found in the call as a whole is judged by `when` together with its first text.
    const inWhole = [...findFiles(matcher, this.channel, paths), ...(await this.findInJson())]
    const findings: Finding[][] = []
    for (const { watcher, held } of this.watched) {
      const { channel } = watcher
      const found = this.applying([...held.splice(0), ...(await watcher.end(paths))])
      const isEdit = channel.action === 'edit' && found.length > 0
      const own = isEdit && oldText ? this.applying(await watcher.addedSince(oldText, found, paths)) : found
      findings.push(
        await applyWhen(matcher, channel, paths, watcher.text, [...own, ...inWhole.splice(0)], wants),
      )
    }
    if (this.watched.length === 0)
      findings.push(await applyWhen(matcher, this.channel, paths, '', inWhole, wants))
    return this.once.filter(findings.flat().filter(({ rule }) => wants(rule)))
  }

  private async findInJson(): Promise<Finding[]> {
    const { matcher, channel } = this
    const raw = matcher.rawPatternsFor(channel, (check) => this.wants(check.rule, check))
    const json = raw.length > 0 ? compact(this.json) : undefined
    return json === undefined ? [] : this.applying(await findPatterns(matcher, channel, raw, json))
  }

  private take(event: ArgumentEvent): void {
    const { open } = this
    if (event.type === 'text') {
      if (open.fact !== undefined) open.value += event.text
      this.hold(open.argument?.watcher.push(event.text))
    } else if (event.type === 'open') {
      this.begin(event.key, event.nested)
    } else if (event.type === 'close') {
      this.hold(open.argument?.watcher.close())
      if (open.fact !== undefined) this.learn(open.fact, open.value)
    } else {
      this.isComplete = true
    }
  }

  private begin(key: string, nested: boolean): void {
    const { texts, oldText, paths } = this.shape
    const action = texts ? (nested ? undefined : texts.get(key)) : this.tool
    const watcher =
      action === undefined
        ? undefined
        : new TextWatcher(this.matcher, { source: 'tool', tool: this.tool, action }, this.wants)
    const argument = watcher && { watcher, held: [] }
    if (argument) this.watched.push(argument)
    const isFact = !nested && (key === 'command' || key === oldText || paths.includes(key))
    this.open = { fact: isFact ? key : undefined, value: '', argument }
  }

  private learn(key: string, value: string): void {
    this.facts.set(key, value)
    this.changed = true
    if (!this.shape.paths.includes(key)) return
    this.spelledPath = value
    this.paths.push(projectPath(value, this.matcher.root, this.cwd))
  }

  private hold(findings: readonly Finding[] | undefined): void {
    if (!findings?.length) return
    this.open.argument?.held.push(...findings)
    this.changed = true
  }

  private applying(findings: Finding[]): Finding[] {
    return findings.filter(
      ({ rule, channel }) => !this.once.hasFired(rule) && !this.matcher.missOf(rule, channel, this.paths),
    )
  }

  private release(): Finding[] {
    this.changed = false
    const ready = this.watched.flatMap(({ watcher, held }) =>
      this.applying(held).filter((finding) => this.isSettled(watcher, finding)),
    )
    const files = findFiles(this.matcher, this.channel, this.paths).filter(({ rule }) => this.wants(rule))
    return this.once.filter([...files, ...ready].filter((finding) => !waitsForEnd(finding)))
  }

  private isSettled(watcher: TextWatcher, finding: Finding): boolean {
    const { action } = watcher.channel
    if (action === 'edit') {
      // If the old text matches too, the two are compared at the end.
      const oldText = this.facts.get(this.shape.oldText ?? '')
      return this.paths.length > 0 && oldText !== undefined && watcher.isAbsentFrom(oldText, finding)
    }
    // A write that opens like a rule file may be the rule's own, so it waits for its path.
    return (
      action !== 'write' || this.paths.length > 0 || !/^\s*(?:---|-{0,2}$)/.test(watcher.text.slice(0, 64))
    )
  }
}

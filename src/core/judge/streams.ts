/** Judging output while it streams: an early look at each piece, and the judge's own verdict at the end. */
import type { Event } from '../events/event.ts'
import type { FileState } from '../events/files.ts'
import type { Workspace } from '../events/workspace.ts'
import type { EnforcedRule } from '../rules/rule.ts'
import { eventAsWritten, eventOnFile, eventsOfCall } from '../tools/call-events.ts'
import { PartialCall, type Slot } from '../tools/partial-call.ts'
import { type Act, parseArguments } from '../tools/tool.ts'
import { EarlyLook, glance } from './early-look.ts'
import { type Finding, type Hit, NO_HITS } from './finding.ts'
import { judgeAll, type Wants } from './judge.ts'
import type { Rulebook } from './rulebook.ts'

/** Searching a text up to this length again costs less than keeping its early look. */
const SHORT_TEXT = 256
/** Each early look costs time in the number of rules, so a call's further strings are left to the judge. */
const MAX_WATCHED_STRINGS = 200
/** Where files are not looked at, a write is cut off without its path. But one that opens like a rule file may be the rule's own, and waits. */
const MAY_BE_RULE_FILE = /^\s*(?:---|-{0,2}$)/

export abstract class OutputStream {
  protected readonly book: Rulebook
  /** It leaves out each rule that has been given early. */
  protected readonly wants: Wants
  private readonly givenEarly = new Set<EnforcedRule>()

  constructor(book: Rulebook, wants: Wants = () => true) {
    this.book = book
    this.wants = (rule, condition) => !this.givenEarly.has(rule) && wants(rule, condition)
  }

  /** The hits that this piece made certain, each rule once. */
  abstract push(piece: string): readonly Hit[]

  /** The findings of the rules that were not given early. */
  abstract end(): Promise<Finding[]>

  /** The output so far. */
  abstract get events(): Event[]

  protected giveEarly(hits: readonly Hit[]): Hit[] {
    return hits.filter(({ rule }) => !this.givenEarly.has(rule) && this.givenEarly.add(rule))
  }
}

/** One text whose event is otherwise known from the start, such as a block of prose. */
export class TextStream extends OutputStream {
  private readonly known: Event
  private readonly look: EarlyLook
  private state: 'new' | 'streaming' | 'ended' = 'new'

  constructor(book: Rulebook, known: Event, wants?: Wants) {
    super(book, wants)
    this.known = known
    this.look = new EarlyLook(book, known, (rule, one) => this.wants(rule, one) && !book.missOf(rule, known))
  }

  get events(): Event[] {
    return [{ ...this.known, text: this.look.text, isUnfinished: this.state !== 'ended' }]
  }

  push(piece: string): readonly Hit[] {
    if (!this.look.push(piece) && this.state !== 'new') return NO_HITS
    this.state = 'streaming'
    return this.giveEarly([...glance(this.book, this.known, this.wants), ...this.look.certain(this.known)])
  }

  async end(): Promise<Finding[]> {
    this.state = 'ended'
    const wants = await this.look.withoutRuledOut(this.wants)
    return judgeAll(this.book, this.events, () => wants)
  }
}

/** One string of a call that is some act's text. */
interface Argument extends Slot {
  /** Empty until the string is finished. */
  text: string
  look?: EarlyLook
}

/** The JSON arguments of one call, whose keys may come in any order. */
export class CallStream extends OutputStream {
  readonly call: PartialCall
  private readonly workspace: Workspace
  private readonly strings: Argument[] = []
  private open?: Argument
  /** The call's file as it spelled it, and what was found there. */
  private file?: { spelled: string; paths: string[]; state?: FileState }
  private finished?: Event[]

  constructor(book: Rulebook, tool: string, workspace: Workspace, wants?: Wants) {
    super(book, wants)
    this.call = new PartialCall(tool)
    this.workspace = workspace
  }

  get events(): Event[] {
    return this.finished ?? this.eventsSoFar().map((event) => ({ ...event, isUnfinished: true }))
  }

  /** Whether the call has named a file that `lookAtFile` has yet to look at. */
  get hasNewFile(): boolean {
    return this.call.acts[0]?.path !== this.file?.spelled
  }

  push(piece: string): readonly Hit[] {
    const { acts } = this.call
    let matched: Argument[] | undefined
    for (const part of this.call.push(piece)) {
      const { open } = this
      if (part.type === 'open') this.begin(part)
      else if (part.type === 'text' && open?.look) {
        if (open.look.push(part.text) || (open.look.hasMatches && part.text.includes('\n')))
          (matched ??= []).push(open)
      } else if (part.type === 'close' && open?.look) {
        open.look.close()
        open.text = open.look.text
        if (open.look.hasMatches) (matched ??= []).push(open)
        else if (open.text.length <= SHORT_TEXT) open.look = undefined
      }
    }
    if (acts !== this.call.acts) return this.review()
    return matched ? this.giveEarly(matched.flatMap((argument) => this.certainIn(argument))) : NO_HITS
  }

  /** The hits that waited only for the file system. */
  async lookAtFile(): Promise<Hit[]> {
    const { workspace } = this
    const { path: spelled, type } = this.call.acts[0] ?? {}
    if (spelled === undefined) this.file = undefined
    else {
      const paths = await workspace.pathsOf(spelled)
      this.file = { spelled, paths, state: type === 'change' ? await workspace.stateOf(spelled) : undefined }
    }
    return this.review()
  }

  async end(): Promise<Finding[]> {
    const args = parseArguments(this.call.json)
    this.finished =
      args === undefined ? this.eventsSoFar() : await eventsOfCall(this.call.tool, args, this.workspace)
    const shortcuts = new Map<string | undefined, Wants>()
    for (const { text, look } of this.strings)
      if (look) shortcuts.set(text, await look.withoutRuledOut(this.wants))
    // A text that was cut off lacks what had yet to be written, and has removed nothing.
    if (args === undefined) for (const event of this.finished) event.isUnfinished = true
    return judgeAll(this.book, this.finished, ({ text }) => shortcuts.get(text) ?? this.wants)
  }

  private begin({ key, nested }: Slot): void {
    const act = this.call.actAt({ key, nested })
    // An edit is judged on the file that it leaves, of which its own text tells little.
    const isWatched = !(act?.apply && this.workspace.files) && this.strings.length < MAX_WATCHED_STRINGS
    this.open = act && {
      key,
      nested,
      text: '',
      look: new EarlyLook(this.book, this.eventOf(act), isWatched ? this.wants : undefined),
    }
    if (this.open) this.strings.push(this.open)
  }

  /** Another argument is known, so what was held back may be certain now. */
  private review(): Hit[] {
    return this.giveEarly([
      ...this.call.acts.flatMap((act) => glance(this.book, this.eventOf(act), this.wants)),
      ...this.strings.flatMap((argument) => this.certainIn(argument)),
    ])
  }

  private certainIn(argument: Argument): readonly Hit[] {
    const act = argument.look?.hasMatches ? this.actOf(argument) : undefined
    return act && argument.look && this.isSettled(act) ? argument.look.certain(this.eventOf(act)) : NO_HITS
  }

  /** Whether all is known that decides if a match in the act's text counts. */
  private isSettled({ type, path, text = '', replaces, apply }: Act): boolean {
    if (type !== 'change') return true
    if (this.workspace.files) return this.file?.state !== undefined && !this.hasNewFile
    if (apply) return path !== undefined && replaces !== undefined
    return path !== undefined || !MAY_BE_RULE_FILE.test(text.slice(0, 64))
  }

  private actOf(argument: Argument): Act | undefined {
    const act = this.call.actAt(argument)
    // In some calls the path is also a text that is judged, so it is taken from the finished arguments.
    return act && { ...act, path: this.call.acts[0]?.path, text: argument.look?.text ?? argument.text }
  }

  private eventOf(act: Act): Event {
    const { file, workspace } = this
    const known = file?.spelled === act.path ? file : undefined
    const event = eventAsWritten(this.call.tool, act, known?.paths ?? workspace.pathsAsSpelled(act.path))
    event.tree = workspace.treeOf(act.path)
    return known?.state && act.type === 'change' && !act.apply && !act.deletes
      ? { ...eventOnFile(event, act, known.state), exceptions: workspace.exceptions }
      : event
  }

  private eventsSoFar(): Event[] {
    const acts = this.strings.flatMap((argument) => this.actOf(argument) ?? [])
    return (acts.length > 0 ? acts : this.call.acts).map((act) => this.eventOf(act))
  }
}

import { type Event, proseEvent, type Source } from '../events/event.ts'
import type { Workspace } from '../events/workspace.ts'
import type { Decision } from '../judge/decide.ts'
import type { Finding } from '../judge/finding.ts'
import { judgeAll, type Wants } from '../judge/judge.ts'
import { stops } from '../judge/policy.ts'
import { isOpenQuestion } from '../judge/questions.ts'
import { redact, transcriptOf, type Violation } from '../judge/redact.ts'
import type { Rulebook } from '../judge/rulebook.ts'
import { CallStream, type OutputStream, TextStream } from '../judge/streams.ts'
import { branch } from '../limits/branch.ts'
import { limitOf } from '../limits/kind.ts'
import { branchFinder } from './branches.ts'
import type { Context } from './context.ts'
import { decideOn, interrupt, letPass, reportUnjudged } from './enforce.ts'
import { withAnswers } from './questions.ts'
import { sifter } from './sift.ts'
import type { Ruling } from './world.ts'

/** A piece of one block of a reply. A call's block is the JSON of its arguments. */
export interface Piece {
  /** The block's position in the reply. */
  index: number
  source: Source
  tool: string
  piece: string
  /** This is the block's last piece. */
  ends?: boolean
}

/** Watches one reply as it streams, for a driver that can cut a reply off. */
export interface ReplyWatch {
  /** A ruling only if the reply is to be cut off. To stay quick, it gives a promise only when it has to wait. */
  take(piece: Piece): Promise<Ruling | undefined> | undefined
  /** The reply is complete. */
  end?(): Promise<Ruling>
  /** The user has stopped the reply, and its prose so far stays in the conversation. */
  cancel?(): Promise<Ruling>
}

/** An early look at the verdicts on a reply. A call that does not interrupt the reply is judged again by `before`. */
export class Reply implements ReplyWatch {
  private readonly context: Context
  private readonly workspace: Workspace
  private readonly streams = new Map<number, OutputStream>()
  private readonly ended = new Set<OutputStream>()
  private readonly findings: Finding[] = []
  /** Questions are asked together, once the whole reply stands. */
  private readonly questions: Finding[] = []
  /** A call may bring a package's rules while the reply is still being judged. */
  private readonly book: Rulebook
  private finished?: Event[]

  constructor(context: Context, cwd?: string) {
    this.context = context
    this.book = context.book
    this.workspace = context.workspaceIn(cwd)
  }

  take(next: Piece): Promise<Ruling | undefined> | undefined {
    const stream = this.streams.get(next.index) ?? this.open(next)
    if (this.ended.has(stream)) return undefined
    const hits = stream.push(next.piece)
    const isCall = stream instanceof CallStream
    const ends = next.ends || (isCall && stream.call.isComplete)
    return hits.length > 0 || ends || (isCall && stream.hasNewFile)
      ? this.settle(stream, hits, ends)
      : undefined
  }

  async end(): Promise<Ruling> {
    for (const stream of this.streams.values()) {
      const ruling = this.ended.has(stream) ? undefined : await this.settle(stream, [], true)
      if (ruling) return ruling
    }
    const answered = await withAnswers(this.context, this.questions, this.output, 'in-reply')
    return (await this.weigh(answered)) ?? this.cancel()
  }

  /** Judges prose that is finished already. */
  async whole(blocks: { text?: string; thinking?: string }): Promise<Ruling> {
    const { context, book } = this
    const events = (['text', 'thinking'] as const).flatMap((source) =>
      blocks[source] ? this.proseOf(source, blocks[source]) : [],
    )
    this.finished = events
    const found = await judgeAll(book, events, () => context.wants)
    return (await this.weigh(await withAnswers(context, found, events, 'in-reply'))) ?? this.cancel()
  }

  async cancel(): Promise<Ruling> {
    const { context } = this
    if (this.findings.length === 0) return context.ruling('allow', undefined, { events: this.output })
    const [decision, violations] = await this.decide()
    this.findings.length = 0
    reportUnjudged(context, decision.unjudged)
    letPass(context, decision)
    return context.ruling('allow', undefined, { violations, events: this.output })
  }

  private proseOf(source: 'text' | 'thinking', text?: string): Event {
    return { ...proseEvent(source, text), branchesOf: branchFinder(this.context.world) }
  }

  private open({ index, source, tool }: Piece): OutputStream {
    const { context, book, workspace } = this
    // An earlier call of the reply may switch the branch, so a rule with `branch` waits until its call is due.
    const canStopCall: Wants = (rule, condition) =>
      stops(context.actionOf(rule)) &&
      !book.asking.has(rule) &&
      !limitOf(rule, branch) &&
      context.wants(rule, condition)
    const stream =
      source === 'tool'
        ? new CallStream(book, tool, workspace, canStopCall)
        : new TextStream(book, this.proseOf(source), context.wants)
    this.streams.set(index, stream)
    return stream
  }

  private async settle(
    stream: OutputStream,
    hits: readonly Finding[],
    ends: boolean,
  ): Promise<Ruling | undefined> {
    const found = [...hits]
    if (stream instanceof CallStream && stream.hasNewFile) found.push(...(await stream.lookAtFile()))
    if (ends) {
      this.ended.add(stream)
      found.push(...(await stream.end()))
    }
    if (found.length === 0) return undefined
    this.questions.push(...found.filter(isOpenQuestion))
    const settled = found.filter((finding) => !isOpenQuestion(finding))
    return this.weigh(await sifter(this.context, this.output)(settled))
  }

  private async weigh(found: Finding[]): Promise<Ruling | undefined> {
    if (found.length === 0) return undefined
    const { context, book } = this
    this.findings.push(...found)
    const [decision, violations] = await this.decide()
    if (decision.interrupt.length === 0) return undefined
    const soFar = [...this.streams.values()].map(({ events }) => events)
    const kept = context.defaults.contextMode === 'keep' ? await transcriptOf(book, soFar) : undefined
    reportUnjudged(context, decision.unjudged)
    const cause = interrupt(context, decision.interrupt, kept)
    return context.ruling('interrupt', cause, { violations, events: this.output })
  }

  private get output(): Event[] {
    return this.finished ?? [...this.streams.values()].flatMap(({ events }) => events)
  }

  /** Everything is redacted afresh each time, since a secret may show itself only after a match that overlaps it. */
  private async decide(): Promise<[Decision, Violation[]]> {
    const { book } = this
    const findings = this.findings.toSorted((a, b) => book.rules.indexOf(a.rule) - book.rules.indexOf(b.rule))
    const violations = await redact(book, findings, this.output)
    return [decideOn(this.context, violations, 'in-reply'), violations]
  }
}

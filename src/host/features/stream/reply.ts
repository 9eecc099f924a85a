import type { StreamChunk } from '@deepseek-ai/dsh-llm'
import { type Event, proseEvent } from '../../../core/events/event.ts'
import type { Decision } from '../../../core/judge/decide.ts'
import type { Finding } from '../../../core/judge/finding.ts'
import type { Wants } from '../../../core/judge/judge.ts'
import { actionOf, stops } from '../../../core/judge/policy.ts'
import { isOpenQuestion } from '../../../core/judge/questions.ts'
import { redact, transcriptOf } from '../../../core/judge/redact.ts'
import { CallStream, type OutputStream, TextStream } from '../../../core/judge/streams.ts'
import { renderViolations, summarizeViolations } from '../../../core/render/violations.ts'
import { type BlockPiece, Blocks } from '../../replies/blocks.ts'
import type { Interrupt, Observer } from '../../replies/interrupts.ts'
import type { Enforcer } from './enforcer.ts'
import { withAnswers } from './questions.ts'

/** Judges one reply as it streams. Calls that do not interrupt it are left to the last check. */
export class ReplyWatch implements Observer {
  private readonly enforcer: Enforcer
  private readonly blocks = new Blocks()
  private readonly streams = new Map<number, OutputStream>()
  private readonly ended = new Set<OutputStream>()
  private readonly findings: Finding[] = []
  /** They are asked together, once the whole reply stands. */
  private readonly questions: Finding[] = []

  constructor(enforcer: Enforcer) {
    this.enforcer = enforcer
    enforcer.state.turn.beginReply()
  }

  take(chunk: StreamChunk): Promise<Interrupt | undefined> | undefined {
    if (chunk.type === 'finish') {
      return chunk.reason.kind === 'error' || chunk.reason.kind === 'aborted' ? undefined : this.finish()
    }
    const next = this.blocks.read(chunk)
    const stream = next && (this.streams.get(next.index) ?? this.open(next))
    if (!next || !stream || this.ended.has(stream)) return undefined
    const hits = stream.push(next.piece)
    const isCall = stream instanceof CallStream
    const ends = next.ends || (isCall && stream.call.isComplete)
    return hits.length > 0 || ends || (isCall && stream.hasNewFile)
      ? this.settle(stream, hits, ends)
      : undefined
  }

  onCancel(): Promise<void> {
    return this.letStand()
  }

  /** The reply stays in the conversation, so what did not stop it is said now. */
  private async letStand(): Promise<void> {
    if (this.findings.length === 0) return
    const decision = await this.decide()
    this.findings.length = 0
    this.enforcer.reportUnjudged(decision.unjudged)
    this.enforcer.letPass(decision)
  }

  private open({ index, source, tool }: BlockPiece): OutputStream {
    const { book, workspace, wants, shared } = this.enforcer
    const canStopCall: Wants = (rule, condition) =>
      stops(actionOf(rule, 'tool', shared.config.ttsr)) && !book.asking.has(rule) && wants(rule, condition)
    const stream =
      source === 'tool'
        ? new CallStream(book, tool, workspace, canStopCall)
        : new TextStream(book, proseEvent(source), wants)
    this.streams.set(index, stream)
    return stream
  }

  private async settle(
    stream: OutputStream,
    hits: readonly Finding[],
    ends: boolean,
  ): Promise<Interrupt | undefined> {
    const found = [...hits]
    if (stream instanceof CallStream && stream.hasNewFile) found.push(...(await stream.lookAtFile()))
    if (ends) {
      this.ended.add(stream)
      found.push(...(await stream.end()))
    }
    this.questions.push(...found.filter(isOpenQuestion))
    return this.weigh(found.filter((finding) => !isOpenQuestion(finding)))
  }

  private async weigh(found: Finding[]): Promise<Interrupt | undefined> {
    if (found.length === 0) return undefined
    this.findings.push(...found)
    const decision = await this.decide()
    return decision.interrupt.length > 0 ? this.interrupt(decision) : undefined
  }

  private async finish(): Promise<Interrupt | undefined> {
    for (const stream of this.streams.values()) {
      const interrupt = this.ended.has(stream) ? undefined : await this.settle(stream, [], true)
      if (interrupt) return interrupt
    }
    const interrupt = await this.weigh(
      await withAnswers(this.enforcer, this.questions, this.output, 'in-reply'),
    )
    if (!interrupt) await this.letStand()
    return interrupt
  }

  private get output(): Event[] {
    return [...this.streams.values()].flatMap(({ events }) => events)
  }

  /** Afresh each time, since a secret may show itself only after a match that overlaps it. */
  private async decide(): Promise<Decision> {
    const { book } = this.enforcer
    const findings = this.findings.toSorted((a, b) => book.rules.indexOf(a.rule) - book.rules.indexOf(b.rule))
    return this.enforcer.decide(await redact(book, findings, this.output), 'in-reply')
  }

  private async interrupt(decision: Decision): Promise<Interrupt> {
    const { enforcer } = this
    const { maxBytes, ttsr } = enforcer.shared.config
    const violations = decision.interrupt
    const soFar = [...this.streams.values()].map(({ events }) => events)
    const kept = ttsr.contextMode === 'keep' ? await transcriptOf(enforcer.book, soFar) : undefined
    return {
      text: renderViolations('interrupt', violations, maxBytes, kept),
      summary: summarizeViolations('interrupt', violations),
      onRetry() {
        enforcer.state.turn.countInterrupt(violations.map(({ rule }) => rule))
        enforcer.announce('interrupt', violations)
        enforcer.reportUnjudged(decision.unjudged)
      },
    }
  }
}

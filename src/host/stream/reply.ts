import type { StreamChunk } from '@deepseek-ai/dsh-llm'
import { interrupts, isUsedUp } from '../../core/judge/policy.ts'
import { quotable } from '../../core/judge/quote.ts'
import { CallWatcher } from '../../core/match/call-watcher.ts'
import { type Finding, isHit } from '../../core/match/finding.ts'
import { Watcher } from '../../core/match/watcher.ts'
import {
  renderViolation,
  summarizeViolations,
  type Violation,
  withoutQuotes,
} from '../../core/render/violations.ts'
import { fitFrames } from '../../core/render/frames.ts'
import { type BlockEvent, Blocks } from '../blocks.ts'
import { shownLedger } from '../conversation.ts'
import type { Interrupt } from '../interrupts.ts'
import type { Enforcer } from './enforcer.ts'

interface Block {
  watcher: Watcher | CallWatcher
  followedPath?: string
  ended: boolean
}

/** Judges one reply as it streams. Calls that do not interrupt it are left to the last check. */
export class ReplyWatch {
  private readonly enforcer: Enforcer
  private readonly events = new Blocks()
  private readonly blocks = new Map<number, Block>()
  /** What to say about the prose, if the reply stands. */
  private readonly afterwards: (() => void)[] = []
  private sawSecret = false

  constructor(enforcer: Enforcer) {
    this.enforcer = enforcer
  }

  take(chunk: StreamChunk): Promise<Interrupt | undefined> | undefined {
    if (chunk.type === 'finish') {
      return chunk.reason.kind === 'error' || chunk.reason.kind === 'aborted' ? undefined : this.finish()
    }
    const event = this.events.read(chunk)
    const block = event && (this.blocks.get(event.index) ?? this.open(event))
    if (!event || !block || block.ended) return undefined
    const { watcher } = block
    const findings = watcher.push(event.piece)
    const isCall = watcher instanceof CallWatcher
    const ends = event.ends || (isCall && watcher.isComplete)
    const hasNewPath = isCall && watcher.spelledPath !== block.followedPath
    return findings.length > 0 || ends || hasNewPath ? this.settle(block, findings, ends) : undefined
  }

  private open({ index, source, tool }: BlockEvent): Block {
    const { enforcer } = this
    const { ttsr } = enforcer.shared.config
    const watcher =
      source === 'tool'
        ? enforcer.watchCall(
            tool,
            (rule, check) =>
              (rule.stream.redact || interrupts(rule, source, ttsr)) && enforcer.wants(rule, check),
          )
        : new Watcher(enforcer.rules.matcher, { source }, [], enforcer.wants)
    const block = { watcher, ended: false }
    this.blocks.set(index, block)
    return block
  }

  private async settle(
    block: Block,
    pushed: readonly Finding[],
    ends: boolean,
  ): Promise<Interrupt | undefined> {
    const { watcher } = block
    const findings = [...pushed]
    if (watcher instanceof CallWatcher && watcher.spelledPath !== block.followedPath) {
      block.followedPath = watcher.spelledPath
      findings.push(...(await this.enforcer.followLinks(watcher)))
    }
    block.ended = ends
    if (ends) findings.push(...(await watcher.end()))
    return findings.length > 0
      ? this.judge(findings, watcher instanceof CallWatcher ? watcher.paths[0] : undefined)
      : undefined
  }

  private async finish(): Promise<Interrupt | undefined> {
    for (const block of this.blocks.values()) {
      const interrupt = block.ended ? undefined : await this.settle(block, [], true)
      if (interrupt) return interrupt
    }
    this.onCancel()
    return undefined
  }

  onCancel(): void {
    for (const action of this.afterwards.splice(0)) action()
  }

  private async judge(findings: Finding[], file: string | undefined): Promise<Interrupt | undefined> {
    const { enforcer } = this
    const { ttsr } = enforcer.shared.config
    const ledger = shownLedger(enforcer.state, false)
    this.sawSecret ||= findings.some(({ rule }) => rule.stream.redact)
    const stopping: Violation[] = []
    for (const finding of findings) {
      if (!isHit(finding)) {
        enforcer.reportUnjudged(finding)
        continue
      }
      const { rule, channel } = finding
      const violation = await enforcer.describe(finding, file, this.sawSecret)
      const stops = interrupts(rule, channel.source, ttsr)
      const usedUp = isUsedUp(finding, ledger, ttsr)
      if (stops && !usedUp && enforcer.state.turn.mayInterrupt(rule, ttsr.maxInterrupts))
        stopping.push(violation)
      else if (channel.source === 'tool') continue
      else if (!usedUp) this.afterwards.push(() => enforcer.send('remind', this.guarded(violation)))
      else if (stops) this.afterwards.push(() => enforcer.letThrough(this.guarded(violation)))
    }
    return stopping.length > 0 ? this.interrupt(stopping) : undefined
  }

  /** A secret may show itself only after a match that overlaps it. */
  private guarded(violation: Violation): Violation {
    return this.sawSecret ? withoutQuotes(violation) : violation
  }

  private async interrupt(found: Violation[]): Promise<Interrupt> {
    const { enforcer } = this
    const { maxBytes, ttsr } = enforcer.shared.config
    const soFar = [...this.blocks.values()]
      .map(({ watcher }) => watcher.transcript)
      .filter(Boolean)
      .join('\n\n')
    // A `redact` rule may have a match under way that only waits for its next character or for the path.
    for (const text of [...this.blocks.values()].flatMap(({ watcher }) => watcher.texts)) {
      this.sawSecret ||= (await quotable(enforcer.rules.matcher, text)) === undefined
    }
    const placeOf = ({ finding }: Violation) => enforcer.rules.matcher.rules.indexOf(finding.rule)
    const violations = found
      .map((violation) => this.guarded(violation))
      .sort((a, b) => placeOf(a) - placeOf(b))
    const kept = ttsr.contextMode === 'keep' && !this.sawSecret ? soFar : undefined
    const frames = violations.map((violation, index) =>
      renderViolation('interrupt', violation, maxBytes, index === violations.length - 1 ? kept : undefined),
    )
    return {
      text: fitFrames(frames, maxBytes).text,
      summary: summarizeViolations('interrupt', violations),
      onRetry() {
        enforcer.state.turn.countInterrupt(violations.map(({ finding }) => finding.rule))
        enforcer.announce('interrupt', violations)
      },
    }
  }
}

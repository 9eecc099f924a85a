/** Gathers what one hook has to say to the model, the user and `stats`. */
import { PLUGIN } from '../../contract.ts'
import type { Controls } from '../../shared-words.ts'
import type { HookedAgent, HookEvent } from '../agents/hooked.ts'
import { digestOf } from '../digest.ts'
import type { Logged } from '../history/recorded.ts'
import { byRule } from '../judge/finding.ts'
import { asReplacement, WITHDRAWAL } from '../render/block.ts'
import { type Notice, reasonToGive, wordsFor } from '../render/notices.ts'
import type { Rules } from '../session/rules.ts'
import { printable } from '../text.ts'
import type { Lane } from './kept.ts'
import { partsOf } from './parts.ts'

const GAP = '\n\n'
/** Stands for the digest of a block that a resumed session may hold, where we have no record of it. */
const UNKNOWN_BLOCK = '?'

export const lineForUser = (text: string): string => `${PLUGIN}: ${printable(text)}`

interface Wording {
  agent: HookedAgent
  controls: Controls
  maxBytes: number
}

export class Messenger {
  readonly log: Logged[] = []
  private readonly userLines = new Set<string>()
  private readonly lane: Lane
  private readonly wording: Wording

  constructor(lane: Lane, { agent, controls, rules }: Omit<Wording, 'maxBytes'> & { rules: Rules }) {
    this.lane = lane
    this.wording = { agent, controls, maxBytes: rules.config.maxBytes }
  }

  get forUser(): string | undefined {
    return [...this.userLines].join('\n') || undefined
  }

  tellUser(line: string): void {
    this.userLines.add(lineForUser(line))
  }

  /** `isInReason` picks the notices that the model gets in a denial's reason instead. */
  tell(notices: Notice[], isInReason?: (notice: Notice) => boolean): void {
    const { maxBytes, controls } = this.wording
    // The session takes a call for approved when it begins, but a hook never learns the user's answer.
    for (const notice of notices.filter(({ outcome }) => outcome !== 'approved')) {
      const { text, log } = wordsFor(notice, maxBytes, controls)
      if (text !== undefined && !isInReason?.(notice)) this.lane.outbox.push(text)
      if (log) this.tellUser(log)
      this.count(notice)
    }
  }

  count(notice: Notice): void {
    const { outcome, isRepeat } = notice
    if (isRepeat || !('violations' in notice) || outcome === 'approved') return
    for (const { name, path } of byRule(notice.violations).keys())
      this.log.push({ type: 'firing', outcome, rule: name, path })
  }

  reasonFor(cause: Notice): string {
    return reasonToGive(cause, this.wording.maxBytes, this.wording.controls)
  }

  /** Empties the outbox, for a reason that the agent shows whole. */
  takeAll(...first: string[]): string {
    return [...first, ...this.lane.outbox.splice(0)].join(GAP)
  }

  /** As much of the outbox as this event's answer can carry. */
  takeContext({ takesContext }: HookEvent): string | undefined {
    const [{ outbox }, { maxContext }] = [this.lane, this.wording.agent]
    if (takesContext === 'no' || outbox.length === 0) return undefined
    // An agent puts what is over its cap in a file, and tells the model where. That beats holding the text back.
    if (takesContext === 'last') return this.takeAll()
    outbox.splice(0, Infinity, ...outbox.flatMap((text) => partsOf(text, maxContext)))
    let room = maxContext + GAP.length
    const fitting = outbox.filter((text) => (room -= text.length + GAP.length) >= 0)
    return outbox.splice(0, fitting.length).join(GAP)
  }

  /** Context that the conversation does not keep. So the outbox keeps its messages, for an answer that lasts. */
  forOneRequest(block: string | undefined): string | undefined {
    return [block ?? [], this.lane.outbox].flat().join(GAP) || undefined
  }

  /** The model's context has begun anew, or has been taken up from an earlier process. */
  noteStart(context: 'fresh' | 'resumed', hook: number): void {
    const { lane } = this
    if (context === 'fresh') delete lane.heldBlocks[hook]
    else lane.heldBlocks[hook] ??= UNKNOWN_BLOCK
    if (hook === 1) lane.hasBlock = false
  }

  /** What start hook number `hook` hands over of the rules block. The last hook takes any parts that are left. */
  takeBlockPart(block: string | undefined, hook: number): string | undefined {
    const { maxContext, startHooks } = this.wording.agent
    const parts = partsOf(this.blockDue(block, hook) ?? '', maxContext)
    return parts.slice(hook - 1, hook < startHooks ? hook : undefined).join(GAP) || undefined
  }

  /** For a model that no start hook could give the block, as when the hooks are installed in mid-session. */
  queueBlock(block: string | undefined): void {
    const text = this.blockDue(block, 1)
    if (text !== undefined) this.lane.outbox.unshift(text)
  }

  private blockDue(block: string | undefined, hook: number): string | undefined {
    const { lane } = this
    const [held, current] = [lane.heldBlocks[hook], block === undefined ? '' : digestOf(block)]
    lane.heldBlocks[hook] = current
    if (hook === 1) lane.hasBlock = true
    if (held === current) return undefined
    if (block === undefined) return held && held !== UNKNOWN_BLOCK ? WITHDRAWAL : undefined
    return held ? asReplacement(block) : block
  }
}

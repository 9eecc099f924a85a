import type { Rule } from '../rules/rule.ts'

const keyOf = (...parts: (string | undefined)[]): string => parts.join('\0')

const MAX_INTERRUPTS = 10
export const MAX_PAUSES = 5
export const MAX_DENIALS = 10

/** One turn's counts. The host retries without limit, so these are what keeps a stubborn model from looping. */
export class Turn {
  /** The ids of the messages that the conversation held when the turn began. */
  readonly earlierMessages: ReadonlySet<string>
  /** How often a reply was paused for path rules, the bytes that those took, and the rules that did not fit. */
  readonly pathRules = { pauses: 0, bytes: 0, leftOut: new Set<Rule>() }
  /** Requests to the model that answers rules' questions. */
  questions = 0
  readonly deniedBy = new Set<Rule>()
  /** By a rule's path: how often the model was sent back for it, and the work log's time of the last change before. */
  readonly sentBack = new Map<string, { times: number; changedAt: number }>()
  /** What has been said once in this turn, and is not to be said again. */
  private readonly said = new Set<string>()
  /** Each rule and file on which the model was stopped, and whether it has been asked for a reply since. */
  private readonly stops = new Map<string, boolean>()
  private interrupts = 0
  private readonly interruptsBy = new Map<Rule, number>()
  private readonly deniedCalls = new Set<unknown>()

  constructor(earlierMessages: Iterable<string> = []) {
    this.earlierMessages = new Set(earlierMessages)
  }

  mayInterrupt(rule: Rule, maxPerRule: number): boolean {
    return this.interrupts < MAX_INTERRUPTS && (this.interruptsBy.get(rule) ?? 0) < maxPerRule
  }

  countInterrupt(rules: Rule[]): void {
    this.interrupts++
    for (const rule of new Set(rules)) this.interruptsBy.set(rule, (this.interruptsBy.get(rule) ?? 0) + 1)
  }

  noteStop({ path }: Rule, file: string | undefined): void {
    if (!this.stops.has(keyOf(path, file))) this.stops.set(keyOf(path, file), false)
  }

  /** Only now has the model seen the stops so far. A program must not get past one just by trying again. */
  beginReply(): void {
    for (const key of this.stops.keys()) this.stops.set(key, true)
  }

  wasStoppedOn({ path }: Rule, file: string | undefined): boolean {
    return this.stops.get(keyOf(path, file)) ?? false
  }

  /** True the first time in a turn that it is asked about these words. */
  isNews(...topic: (string | undefined)[]): boolean {
    return this.said.size < this.said.add(keyOf(...topic)).size
  }

  /** All that is denied inside one Code Mode program counts once: the model has had no chance to learn in between. */
  countDenial(modelCall: unknown, rules: Rule[]): void {
    this.deniedCalls.add(modelCall)
    for (const rule of rules) this.deniedBy.add(rule)
  }

  get mustEnd(): boolean {
    return this.deniedCalls.size >= MAX_DENIALS
  }
}

/** Drives a session through one recording, step by step, as if it were happening. */
import { readFrames } from '../../read-frames.ts'
import type { Config } from '../config.ts'
import { contains } from '../discovery/places.ts'
import { NO_FILE } from '../events/files.ts'
import { projectPath } from '../globs.ts'
import type { Violation } from '../judge/redact.ts'
import type { Rulebook } from '../judge/rulebook.ts'
import { isForAgent } from '../rules/agents.ts'
import type { Rule } from '../rules/rule.ts'
import { MemoryWorld } from '../session/memory.ts'
import { fixedRules } from '../session/rules.ts'
import { Session } from '../session/session.ts'
import type { Ruling } from '../session/world.ts'
import { asArguments, stringOf } from '../tools/tool.ts'
import type { Recorded, RecordedCall } from './recorded.ts'

export type Verdict = Pick<Ruling, 'violations' | 'events'>

const DELEGATED = 'a subagent may have met it, and its work is in another record.'

/** A model that is sent back has tried to finish, whatever it goes on to do. */
const isSendBack = (notice: string): boolean =>
  readFrames(notice).some(({ outcome }) => outcome === 'send-back')

export class Player {
  private readonly book: Rulebook
  private readonly config: Config
  private playing
  /** Whether a subagent has worked since this turn's last change. */
  private hasDelegated = false
  /** The rules that this turn has been found to leave unmet. Each counts once, however often the model stopped. */
  private readonly unmet = new Set<Rule>()
  /** The id of the call that started each job which is still running. */
  private readonly jobs = new Map<string, string>()

  constructor(book: Rulebook, config: Config) {
    this.book = book
    this.config = config
    this.playing = this.start({})
  }

  async play(step: Recorded): Promise<Verdict | undefined> {
    const verdict = await this.verdictOn(step)
    const { agent } = this.playing
    return (
      verdict && { ...verdict, violations: verdict.violations.filter(({ rule }) => isForAgent(rule, agent)) }
    )
  }

  private async verdictOn(step: Recorded): Promise<Verdict | undefined> {
    switch (step.type) {
      case 'start':
        this.playing = this.start(step)
        return undefined
      case 'call':
        return this.call(step)
      case 'reply':
        return this.playing.session.prose(step)
      case 'job-end': {
        const call = this.jobs.get(step.job)
        this.jobs.delete(step.job)
        if (call !== undefined) await this.playing.session.after(call, step.outcome)
        return undefined
      }
      case 'notice':
        return isSendBack(step.text) ? this.finish() : undefined
      case 'turn-end':
        return this.endTurn(step.isFinish)
      default:
        return undefined
    }
  }

  private start({
    cwd = this.book.root,
    isSubagent,
    preset,
  }: {
    cwd?: string
    isSubagent?: boolean
    preset?: string
  }) {
    const { book, config } = this
    // A session of another project is taken to have begun at its root.
    const world = new MemoryWorld(contains(book.root, cwd) ? book.root : cwd)
    const agent = [isSubagent ? 'sub' : 'main', ...(preset ? [preset] : [])]
    return { world, cwd, agent, isSubagent, session: new Session(fixedRules({ book }, config), world) }
  }

  private async finish(): Promise<Verdict> {
    const { session, isSubagent } = this.playing
    const all = isSubagent ? [] : (await session.finish()).violations
    const violations = all.filter(({ rule }) => !this.unmet.has(rule))
    for (const { rule } of violations) this.unmet.add(rule)
    const unsure = (violation: Violation): Violation => ({ ...violation, failure: DELEGATED })
    return { violations: this.hasDelegated ? violations.map(unsure) : violations, events: [] }
  }

  private async endTurn(isFinish: boolean): Promise<Verdict | undefined> {
    const verdict = isFinish ? await this.finish() : undefined
    this.playing.session.endTurn()
    this.playing.session.beginTurn()
    this.hasDelegated = false
    this.unmet.clear()
    return verdict
  }

  private async call({
    id,
    tool,
    args,
    outcome,
    job,
    before,
    cwd = this.playing.cwd,
  }: Recorded & RecordedCall): Promise<Verdict> {
    const { session, world } = this.playing
    const [{ file_path: file, input }, pathOf] = [
      asArguments(args),
      (one: string) => projectPath(one, world.root, cwd),
    ]
    if (typeof file === 'string' && before !== undefined)
      world.set(pathOf(file), before === null ? NO_FILE : { exists: true, text: before })
    for (const [added] of stringOf(input)?.matchAll(/(?<=^\*\*\* Add File: ).+/gm) ?? [])
      world.takeAsNew(pathOf(added))

    const ruling = await session.before({ id, tool, args, cwd })
    if (outcome === 'refused') return ruling
    if (job !== undefined) this.jobs.set(job, id)
    await world.run(session, ruling, outcome)
    if (ruling.events.some(({ type }) => type === 'change')) this.hasDelegated = false
    this.hasDelegated ||= tool.startsWith('subagent')
    return ruling
  }
}

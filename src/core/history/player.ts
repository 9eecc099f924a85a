/** Drives a session through one recording, step by step, as if it were happening. */
import type { Config } from '../config.ts'
import { contains } from '../discovery/places.ts'
import { NO_FILE } from '../events/files.ts'
import { projectPath } from '../globs.ts'
import type { Violation } from '../judge/redact.ts'
import type { Rulebook } from '../judge/rulebook.ts'
import { isForAgent } from '../rules/agents.ts'
import { MemoryWorld } from '../session/memory.ts'
import { fixedRules } from '../session/rules.ts'
import { Session } from '../session/session.ts'
import type { Ruling } from '../session/world.ts'
import { asArguments, stringOf } from '../tools/tool.ts'
import type { Recorded, RecordedCall } from './recorded.ts'

export type Verdict = Pick<Ruling, 'violations' | 'events'>

const DELEGATED = 'a subagent may have met it, and its work is in another record.'

export class Player {
  private readonly book: Rulebook
  private readonly config: Config
  private playing
  /** Whether a subagent has worked since this turn's last change. */
  private hasDelegated = false

  constructor(book: Rulebook, config: Config) {
    this.book = book
    this.config = config
    this.playing = this.start({})
  }

  async play(step: Recorded): Promise<Verdict | undefined> {
    if (step.type === 'start') this.playing = this.start(step)
    const { session, agent } = this.playing
    const verdict =
      step.type === 'call'
        ? await this.call(step)
        : step.type === 'reply'
          ? await session.prose(step)
          : step.type === 'turn-end'
            ? await this.endTurn(step.isFinish)
            : undefined
    return (
      verdict && { ...verdict, violations: verdict.violations.filter(({ rule }) => isForAgent(rule, agent)) }
    )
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

  private async endTurn(isFinish: boolean): Promise<Verdict> {
    const { session, isSubagent } = this.playing
    const hasDelegated = this.hasDelegated
    const violations = isFinish && !isSubagent ? (await session.finish()).violations : []
    session.endTurn()
    session.beginTurn()
    this.hasDelegated = false
    const unsure = (violation: Violation): Violation => ({ ...violation, failure: DELEGATED })
    return { violations: hasDelegated ? violations.map(unsure) : violations, events: [] }
  }

  private async call({
    id,
    tool,
    args,
    outcome,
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
    await world.run(session, ruling, outcome)
    if (ruling.events.some(({ type }) => type === 'change')) this.hasDelegated = false
    this.hasDelegated ||= tool.startsWith('subagent')
    return ruling
  }
}

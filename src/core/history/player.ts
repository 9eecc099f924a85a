/** Drives a session through one recording, step by step, as if it were happening. */
import { basename } from 'node:path'
import { message } from '../../messages/index.ts'
import { readFrames } from '../../read-frames.ts'
import type { Config } from '../config.ts'
import { contains } from '../discovery/places.ts'
import { type Files, NO_FILE } from '../events/files.ts'
import { NO_BRANCH } from '../git/heads.ts'
import { projectPath } from '../globs.ts'
import { failedFor, type Violation } from '../judge/redact.ts'
import type { Rulebook } from '../judge/rulebook.ts'
import { isForAgent } from '../rules/agents.ts'
import type { Rule } from '../rules/rule.ts'
import { MemoryWorld } from '../session/memory.ts'
import { fixedRules } from '../session/rules.ts'
import { Session } from '../session/session.ts'
import type { CallOutcome, Ruling } from '../session/world.ts'
import { asArguments, stringOf } from '../tools/tool.ts'
import type { Recorded, RecordedCall } from './recorded.ts'

type Verdict = Pick<Ruling, 'violations' | 'events'>

const DELEGATED = message('metBySubagent')

/** A model that is sent back has tried to finish, whatever it goes on to do. */
const isSendBack = (notice: string): boolean =>
  readFrames(notice).some(({ outcome }) => outcome === 'send-back')

export class Player {
  private readonly book: Rulebook
  private readonly config: Config
  private readonly today?: Files
  private playing
  /** Whether a subagent has worked since the last change, and in which turn. */
  private delegated?: 'in this turn' | 'earlier'
  /** The text of the model's last reply, if the model has made no call since. */
  private lastReply = ''
  /** The rules that this turn has been found to leave unmet. Each counts once, however often the model stopped. */
  private readonly unmet = new Set<Rule>()
  /** The background jobs, by the agent's name for each. */
  private readonly jobs = new Map<string, { callId: string; output: string; outcome?: CallOutcome }>()

  /** `today` gives the project's files as they are now, for the scripts and folders that a recording lacks. */
  constructor(book: Rulebook, config: Config, today?: Files) {
    this.today = today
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
      case 'branch': {
        const { world } = this.playing
        world.heads.set({ top: world.root, branch: step.name === 'HEAD' ? NO_BRANCH : step.name })
        return undefined
      }
      case 'compaction':
        this.playing.session.beginReply([])
        return undefined
      case 'reply':
        this.lastReply = step.text
        return this.playing.session.prose(step)
      case 'job-end':
      case 'job-output': {
        const job = this.jobs.get(step.job)
        if (!job) return undefined
        if (step.type === 'job-output') job.output += step.output
        // The model may stop a job that has ended already.
        else job.outcome ??= step.outcome
        if (job.outcome) await this.playing.session.after(job.callId, job.outcome, job.output)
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
    const root = contains(book.root, cwd) ? book.root : cwd
    // A folder of the same name is taken for another clone of this project.
    const world = new MemoryWorld(root, {
      today: basename(root) === basename(book.root) ? this.today : undefined,
    })
    const agent = [isSubagent ? 'sub' : 'main', ...(preset ? [preset] : [])]
    return { world, cwd, agent, isSubagent, session: new Session(fixedRules({ book }, config), world) }
  }

  private async finish(): Promise<Verdict> {
    const { session, isSubagent } = this.playing
    const all = isSubagent ? [] : (await session.finish(this.lastReply)).violations
    const violations = all.filter(({ rule }) => !this.unmet.has(rule))
    for (const { rule } of violations) this.unmet.add(rule)
    // What a reply says is held against the whole session's work.
    const isUnsure = ({ condition }: Violation) =>
      this.delegated === 'in this turn' || (this.delegated && !!condition.due?.saying.length)
    return {
      violations: violations.map((one) => (isUnsure(one) ? { ...one, ...failedFor(DELEGATED) } : one)),
      events: [],
    }
  }

  private async endTurn(isFinish: boolean): Promise<Verdict | undefined> {
    const verdict = isFinish ? await this.finish() : undefined
    this.playing.session.endTurn()
    this.playing.session.beginTurn()
    this.delegated &&= 'earlier'
    this.lastReply = ''
    this.unmet.clear()
    return verdict
  }

  private async call({
    id,
    tool,
    args,
    outcome,
    output,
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

    this.lastReply = ''
    const ruling = await session.before({ id, tool, args, cwd })
    if (outcome === 'refused') return ruling
    if (job !== undefined) this.jobs.set(job, { callId: id, output: output ?? '' })
    // Once the call has run, the text of a file that it deletes is gone.
    for (const event of ruling.events) event.before ??= await event.readBefore?.()
    await world.run(session, ruling, outcome, output)
    if (ruling.events.some(({ type }) => type === 'change')) this.delegated = undefined
    if (tool.startsWith('subagent')) this.delegated = 'in this turn'
    return ruling
  }
}

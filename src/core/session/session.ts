/**
 * One agent's session under a set of rules. A driver tells it what the agent does, and it returns what is to be
 * done; the driver then does that. dsh, `replay`, `test` and `steps` examples are all drivers.
 * docs/architecture.md follows one turn through it.
 */
import { type Event, finishEvent } from '../events/event.ts'
import { addedExceptions, keyOfException } from '../events/exceptions.ts'
import { deedAt } from '../events/past.ts'
import { judge } from '../judge/judge.ts'
import { redact, type Violation } from '../judge/redact.ts'
import type { Notice } from '../render/notices.ts'
import type { Rule } from '../rules/rule.ts'
import { eventsOfSample, type Sample } from '../tools/sample.ts'
import { footprintOf } from '../work/footprint.ts'
import { type CallRuling, ruleOnCall } from './before.ts'
import { branchFinder } from './branches.ts'
import { Context } from './context.ts'
import { updateDebtsBefore, settle } from './debts.ts'
import { deny, letPass, MAX_DENIALS } from './enforce.ts'
import { owedFor, ruleOnFinish } from './finish.ts'
import { forgive } from './forgive.ts'
import { beginReply, beginTurn, type Utterance } from './given.ts'
import { Keeper, type LoadOptions } from './keeper.ts'
import { watchPaths } from './paths.ts'
import { readsIn } from './reads.ts'
import { countUnnamedChanges, recover, recoverablePart } from './recover.ts'
import { Reply, type ReplyWatch } from './reply.ts'
import type { Rules } from './rules.ts'
import { offencesAmong } from './sift.ts'
import { addNew, JOBS, newState, type State, type Watch } from './state.ts'
import { findBaselinesInGit } from './stored-texts.ts'
import { beginCall, catchUp, endCall } from './watch.ts'
import type { Awaited, Call, CallOutcome, Ruling, World } from './world.ts'

interface SessionOptions {
  /** The state that an earlier `Session` left. */
  state?: State
  /** What `agents` keys are matched against: `main` or `sub`, and the agent's preset. */
  agent?: string[]
  /** For a subagent, the session that answers for its work. */
  parent?: Session
}

export class Session {
  readonly state: State
  private readonly context: Context
  /** Stores the state. A subagent uses its parent's keeper, as the two share their work. */
  private readonly keeper: Keeper

  constructor(
    rules: Rules,
    world: World,
    { state = newState(), agent = ['main'], parent }: SessionOptions = {},
  ) {
    this.state = parent ? { ...newState(), ...state, work: parent.state.work } : state
    this.context = new Context(rules, world, this.state, agent, parent?.context)
    this.keeper = parent?.keeper ?? new Keeper(this.context)
  }

  /** Loads the stored state as it is, with any calls that were under way. From now on only `save` stores the state. */
  async load(options: LoadOptions = {}): Promise<Notice[]> {
    this.keeper.isStepwise = true
    await this.keeper.load(options)
    await this.context.worktrees.refresh()
    return this.context.takeNotices()
  }

  /**
   * Loads the stored state in a driver that has started anew, and settles any calls that were cut off. Stores
   * nothing.
   */
  async start(options: LoadOptions = {}): Promise<Notice[]> {
    await this.keeper.load(options)
    return this.restart()
  }

  /** The agent has started anew, so its last turn is over, and so are the calls that were under way. */
  async restart(): Promise<Notice[]> {
    await recover(this.context)
    this.closeTurn()
    return this.context.takeNotices()
  }

  /** Stores the whole state, for a later process to `load`. Gives false if the state could not be stored. */
  save(): boolean {
    return this.keeper.save({ isWhole: true })
  }

  /** This agent's rules, including those of the packages that its calls have touched. */
  get rules(): ReturnType<Rules['forAgent']> {
    return this.context.rules.forAgent(this.context.agent)
  }

  /** The agent has been given a task, by the user or by its parent. */
  beginTurn(): void {
    beginTurn(this.state)
    // Calls that only read save nothing, and a restart or a fork would take a missing state for a lost one.
    this.keeper.saveSoon()
  }

  /**
   * The model is asked for a reply, so it has now seen all that it was sent. A driver that can read the model's
   * context passes it as `conversation`. That replaces what the session remembers, as after a compaction.
   */
  beginReply(conversation?: readonly Utterance[]): void {
    beginReply(this.state, conversation)
  }

  /** The notice to end the turn with, once too many of its calls have been denied. */
  tooManyDenials(): Notice | undefined {
    const { calls, rules } = this.state.turn.denied
    return calls.length < MAX_DENIALS
      ? undefined
      : { outcome: 'note', topic: 'denials', count: MAX_DENIALS, rules }
  }

  /** Watches a reply as it streams, for what enforced rules ban. */
  watchReply(cwd?: string): ReplyWatch | undefined {
    return this.context.book.rules.length > 0 ? new Reply(this.context, cwd) : undefined
  }

  /** Watches a reply as it streams, for a change to a file whose path rules the model has not seen. */
  watchPaths(cwd?: string): ReplyWatch | undefined {
    return watchPaths(this.context, cwd)
  }

  /** Judges the finished prose of a reply, for a driver that does not see replies stream. */
  async prose(blocks: { text?: string; thinking?: string }): Promise<Ruling> {
    this.beginReply()
    return new Reply(this.context).whole(blocks)
  }

  /** Allows a call, denies it, or has the driver ask the user. */
  before(call: Call): Promise<CallRuling> {
    if (!call.isInReply && call.program === undefined) this.beginReply()
    return ruleOnCall(this.context, call)
  }

  /** The user was to be asked about a call, and has not approved it. */
  refuse({ decision }: CallRuling, why: 'rejected' | 'nobody-to-ask'): Ruling {
    return this.context.ruling('deny', deny(this.context, why, decision.ask))
  }

  /** The call is about to run, with the user's approval if it needed that. */
  async begin(ruling: CallRuling): Promise<Notice[]> {
    const { context } = this
    if (ruling.verdict === 'ask') context.tell({ outcome: 'approved', violations: ruling.decision.ask })
    letPass(context, ruling.decision)
    // The model's exceptions are noted in any file, since it could move them into one that a rule covers.
    for (const event of ruling.events.filter(({ type }) => type === 'change'))
      for (const exception of addedExceptions(event)) addNew(context.work.planted, keyOfException(exception))
    // Debts only mark cards, so a fault here must not keep the call from being watched.
    await updateDebtsBefore(context, ruling).catch((error: unknown) =>
      context.fault('see what has been put right', error),
    )
    await beginCall(context, ruling)
    const canRecover = (watch: Watch) => recoverablePart(context, watch).pictures.length > 0
    if (context.work.watches.some(canRecover)) this.keeper.save()
    return context.takeNotices()
  }

  /**
   * The call has returned, and `output` is what a command line printed. For a call that is `running`, the driver
   * calls this again when its job ends.
   */
  async after(id: string, outcome: CallOutcome, output = ''): Promise<Notice[]> {
    // The call's result need not wait for the disk.
    if (await endCall(this.context, id, outcome, output)) this.keeper.saveSoon()
    return this.context.takeNotices()
  }

  /** How many files that rules cover have changed since this call began, leaving out those that `abandon` judges. */
  countUnnamedChanges(id: string): Promise<number> {
    return countUnnamedChanges(this.context, id)
  }

  /** The call has begun, but the driver will never learn whether it ran. The user may have worked meanwhile. */
  async abandon(id: string): Promise<Notice[]> {
    const { context } = this
    const watch = context.work.watches.find((one) => one.id === id)
    if (!watch) return []
    Object.assign(watch, recoverablePart(context, watch), { isAbandoned: true })
    return this.after(id, 'refused')
  }

  /**
   * The model wants to end its turn with the words `lastReply`. It is allowed to, is sent back, or the turn fails.
   * A subagent is never held.
   */
  async finish(lastReply = '', awaited?: Awaited): Promise<Ruling> {
    const { context } = this
    await catchUp(context, { goesOn: true })
    if (context.top !== context) return context.ruling('allow')
    if (context.world.store && this.keeper.isNeeded && !this.keeper.isStepwise)
      await findBaselinesInGit(context)
    this.keeper.save()
    const ruling = await ruleOnFinish(context, lastReply, awaited)
    // The user is free to work while the model waits.
    if (ruling.verdict === 'wait') this.stopSuspectingJobs()
    return ruling
  }

  /**
   * Tells what has become of the debts that the user was told of. A driver that draws cards calls this before each
   * reply, and with `isFinish` once the model may stop.
   */
  async settle({ isFinish = false } = {}): Promise<Notice[]> {
    await settle(this.context, isFinish)
    const notices = this.context.takeNotices()
    if (notices.length > 0) this.keeper.saveSoon()
    return notices
  }

  /** The turn is over, however it ended. What a subagent does from now on belongs to its parent's next turn. */
  endTurn(): void {
    this.closeTurn()
    this.keeper.save()
  }

  private closeTurn(): void {
    const { context } = this
    const { work } = context
    context.forgetFiles()
    if (context.top !== context) return
    work.turnStart = work.clock++
    this.stopSuspectingJobs()
    for (const record of Object.values(work.files)) delete record.atTurnStart
  }

  private stopSuspectingJobs(): void {
    const { work } = this.context
    work.jobs = []
    work.watches = work.watches.filter(({ id }) => id !== JOBS)
  }

  /** The reminders that were waiting for a model's answer, once the answers have come. */
  async lateNotices(): Promise<Notice[]> {
    if (this.context.lateAnswers.size === 0) return []
    await Promise.all(this.context.lateAnswers)
    return this.context.takeNotices()
  }

  /** All that is owed now, whether it is due at the finish or before some command. */
  async owed(): Promise<Violation[]> {
    return (await owedFor(this.context)).filter(({ failure }) => failure === undefined)
  }

  /**
   * Releases all that is owed under the rule of this name, or under every rule. Gives no notice if nothing was owed.
   */
  async forgive(name?: string): Promise<Notice[]> {
    await forgive(this.context.top, name)
    this.keeper.save()
    return this.context.top.takeNotices()
  }

  /**
   * Judges a sample as if it were the agent's next output. Gives every match, and each obligation that would be set
   * off. `excused` are the rules with a match that an exception covers.
   */
  async preview(
    sample: Sample,
    cwd?: string,
  ): Promise<{ events: [Event, ...Event[]]; violations: Violation[]; excused: Set<Rule> }> {
    const { context } = this
    const workspace = context.workspaceIn(cwd)
    const excused = new Set<Rule>()
    workspace.exceptions = { ...context.exceptions, onExcused: (rule) => excused.add(rule) }
    const paths = (await Promise.all(sample.paths.map((path) => workspace.pathsOf(path)))).flat()
    await context.enter(paths)
    const [{ book }, events] = [context, await eventsOfSample({ ...sample, paths }, workspace)]
    const footprint = footprintOf(sample.tool ?? '', {}, events, workspace)
    for (const event of events) event.branchesOf = branchFinder(context.world, footprint)
    const deeds = events.filter(({ type }) => type !== 'prose').map((one) => deedAt(one))
    const past = {
      deeds,
      runs: [],
      allRuns: () => [],
      reads: readsIn(context, context.worktrees.own),
      now: 1,
    }
    const finish = { ...finishEvent(async () => [past]), branchesOf: branchFinder(context.world) }
    const findings = (await Promise.all([...events, finish].map((event) => judge(book, event)))).flat()
    const offences = await offencesAmong(context, events)(findings)
    return { events, violations: await redact(book, offences, events), excused }
  }

  /** The rules have been replaced, so what went wrong with the old ones no longer counts. */
  forgetProblems(): void {
    Object.assign(this.state, { setAside: [], problems: [] })
  }
}

import { entriesIn } from '../conditions/command.ts'
import type { Config } from '../config.ts'
import { type ExceptionPolicy, keyOfException } from '../events/exceptions.ts'
import { Workspace } from '../events/workspace.ts'
import { Repository } from '../git/repository.ts'
import { type Worktree, Worktrees } from '../git/worktrees.ts'
import type { Wants } from '../judge/judge.ts'
import { actionOf, isStrictAction } from '../judge/policy.ts'
import { isJudgedLate } from '../judge/removals.ts'
import type { Rulebook } from '../judge/rulebook.ts'
import type { Task } from '../problem.ts'
import { framesOf, type Note, type Notice } from '../render/notices.ts'
import type { Action, EnforcedRule } from '../rules/rule.ts'
import { Checkout } from '../work/checkout.ts'
import { noteDebts } from './reported.ts'
import type { Rules } from './rules.ts'
import { addNew, type State, type Watch, type Work } from './state.ts'
import type { Ruling, World } from './world.ts'

/** What the parts of one agent's session share. Only `state` needs storing: the rest is given, a cache or a queue. */
export class Context {
  readonly rules: Rules
  readonly world: World
  readonly state: State
  readonly agent: string[]
  /** The context of the agent that answers for this one's work: itself or, for a subagent, its parent's. */
  readonly top: Context
  readonly worktrees: Worktrees
  /** The pending answers to questions of rules that only remind. No call waits for these answers. */
  readonly lateAnswers = new Set<Promise<unknown>>()
  /** The last look at what jobs have changed. The next look waits for it. */
  catchingUp: Promise<unknown> = Promise.resolve()
  private readonly notices: Notice[] = []
  /** Each worktree's checkout, by the worktree's root. */
  private readonly checkouts = new Map<string, Checkout>()

  constructor(rules: Rules, world: World, state: State, agent: string[], parent?: Context) {
    this.rules = rules
    this.world = world
    this.state = state
    this.agent = agent
    this.top = parent?.top ?? this
    this.worktrees = new Worktrees(world.root, () => world.git && world.filesIn?.(world.root))
  }

  get book(): Rulebook {
    return this.rules.forAgent(this.agent).book
  }

  /** This agent's rulebook and its parent's, since a subagent's changes also count under the parent's rules. */
  get books(): Rulebook[] {
    return [...new Set([this.book, this.top.book])]
  }

  get work(): Work {
    return this.state.work
  }

  /** The watches of this session, and of the other sessions in the project. */
  get openWatches(): Watch[] {
    return [this.work, ...(this.world.neighbours?.() ?? [])].flatMap(({ watches }) => watches)
  }

  get defaults(): Config['ttsr'] {
    return this.rules.config.ttsr
  }

  /** Picks the conditions that replies and calls are judged by: all but those that are judged late or have hung. */
  readonly wants: Wants = ({ path }, condition) =>
    !isJudgedLate(condition) &&
    (this.state.setAside.length === 0 || !this.state.setAside.includes(`${path}:${condition.line}`))

  /** What a match of the rule in a call leads to. */
  actionOf(rule: EnforcedRule): Action {
    return actionOf(rule, 'tool', this.defaults)
  }

  readonly blocks = (rule: EnforcedRule): boolean => this.actionOf(rule) === 'block'

  /** A model must not be able to excuse itself from a rule that blocks or asks. */
  readonly exceptions: ExceptionPolicy = {
    counts: (rule, exception, isAdded) =>
      !isStrictAction(this.actionOf(rule)) ||
      // An exception that is recalled from a command line has the rest of that line after its reason.
      !(isAdded || this.work.planted.some((planted) => planted.startsWith(keyOfException(exception)))),
  }

  /** A view of the files for one reply or one call. It remembers what the calls judged so far will leave. */
  workspaceIn(cwd = this.world.root): Workspace {
    const workspace = new Workspace(this.world.root, cwd, this.world.filesIn?.(cwd), this.book.mattersBelow)
    workspace.commandEntries = this.book.rules.flatMap(({ stream }) => stream.conditions.flatMap(entriesIn))
    return Object.assign(workspace, { exceptions: this.exceptions, worktrees: this.worktrees })
  }

  /** Gives nothing if the world has no files. */
  checkoutOf({ root }: Worktree): Checkout | undefined {
    const { world, checkouts } = this
    const files = checkouts.has(root) ? undefined : world.filesIn?.(root)
    if (!files) return checkouts.get(root)
    const checkout = new Checkout({
      files,
      repository: world.git && new Repository(world.git, root, files),
      matters: (path) =>
        this.rules.isRuleFile(path) ||
        (!path.startsWith('../') && this.books.some((book) => book.watchesFile(path))),
      prepare: (paths) => this.enter(paths),
      tell: (note) => this.noteOnce(note),
    })
    checkouts.set(root, checkout)
    return checkout
  }

  /** Drops the cached files, and lets a git that has failed be tried again. */
  forgetFiles(): void {
    this.checkouts.clear()
  }

  async enter(paths: string[]): Promise<void> {
    for (const { folder, problems } of await this.rules.enter(paths))
      if (problems.length > 0) this.tell({ outcome: 'note', topic: 'package', folder, problems })
  }

  tell(notice: Notice): void {
    this.noteSent(notice)
    this.notices.push(notice)
  }

  private noteSent(notice: Notice): void {
    this.state.waiting.push(...framesOf(notice))
    noteDebts(this, notice)
  }

  /** Tells of each topic once in a session. */
  noteOnce(note: Note): void {
    if (addNew(this.work.said, note.topic)) this.tell(note)
  }

  /** Whether this topic comes up for the first time in the turn. Asking marks the topic as said. */
  isNews(...topic: (string | undefined)[]): boolean {
    return addNew(this.state.turn.said, topic.join('\0'))
  }

  /** Hands over the notices that have gathered. */
  takeNotices(): Notice[] {
    return this.notices.splice(0)
  }

  ruling(verdict: Ruling['verdict'], cause?: Notice, about?: Partial<Ruling>): Ruling {
    // The cause of a denial or a failure is also a notice, so `tell` has already noted it as sent.
    if (cause && (verdict === 'interrupt' || verdict === 'send-back')) this.noteSent(cause)
    return { violations: [], events: [], ...about, verdict, cause, notices: this.takeNotices() }
  }

  fault(task: Task, error: unknown): void {
    if (!this.world.fault) throw error
    this.world.fault(task, error)
  }
}

import type { Context } from '@deepseek-ai/cordis'
import type { FileSystem } from '@deepseek-ai/dsh-fs'
import type { ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import { kindOf } from '../../../core/conditions/index.ts'
import { ruleFileTest } from '../../../core/discovery/rule-files.ts'
import { addedExceptions, keyOfException } from '../../../core/events/exceptions.ts'
import type { FileState } from '../../../core/events/files.ts'
import { Repository } from '../../../core/git/repository.ts'
import { byRule } from '../../../core/judge/finding.ts'
import { judge, type Wants } from '../../../core/judge/judge.ts'
import { pathToShow, redact, type Violation } from '../../../core/judge/redact.ts'
import type { Rulebook } from '../../../core/judge/rulebook.ts'
import type { SessionRules } from '../../../core/session-rules.ts'
import { withWrappers } from '../../../core/shell/command.ts'
import { Debt } from '../../../core/work/debts.ts'
import { eventOfChange, type Maker } from '../../../core/work/file-change.ts'
import { type Footprint, footprintOf } from '../../../core/work/footprint.ts'
import { WorkTree } from '../../../core/work/tree.ts'
import { Watch, type WatchedChange } from '../../../core/work/watch.ts'
import type { LogEntry } from '../../../core/work/worklog.ts'
import { eventsOf } from '../../calls/events.ts'
import { jobIdOf, outcomeOf } from '../../compat/outcomes.ts'
import { sessionGit } from '../../files/git.ts'
import { filesOf } from '../../files/workspace.ts'
import { warn } from '../../log.ts'
import { enterPackages } from '../../session/packages.ts'
import type { SessionState } from '../../session/sessions.ts'
import type { Shared } from '../../shared.ts'
import { Enforcer } from '../stream/enforcer.ts'
import { withAnswers } from '../stream/questions.ts'
import { tellOfExceptions, tellOfRuleFile } from './notices.ts'
import { standingDebts } from './owed.ts'

type Call = Footprint & { entry: LogEntry }

interface AuditContext {
  ctx: Context
  shared: Shared
  state: SessionState
  rules: SessionRules
  fs: FileSystem
  /** The watches that are under way in this project. */
  open: Set<Watch>
}

/** For one turn of one agent: finds what its calls have changed, and judges that. */
export class Auditor {
  private readonly context: AuditContext
  private readonly tree: WorkTree
  private readonly isRuleFile: (path: string) => boolean
  /** The calls that may still be at work, and the watch over the time since the last call. */
  private readonly jobs: Call[] = []
  private betweenCalls?: Watch

  constructor(context: AuditContext) {
    const { ctx, shared, state, rules, fs } = context
    const { place, realRoot } = rules.snapshot
    this.context = context
    this.isRuleFile = ruleFileTest(rules.snapshot, shared.config, shared.platform)
    this.tree = new WorkTree({
      files: filesOf(fs, place.root, realRoot),
      repository: new Repository(sessionGit(ctx, state.agent), place.root),
      matters: (path) =>
        this.isRuleFile(path) ||
        (!path.startsWith('../') && this.books.some((book) => book.watchesFile(path))),
      prepare: (paths) => this.enter(paths),
      tell: (topic, message) => this.tellOnce(topic, message),
    })
  }

  /** A new one each time, since it remembers the files that it has seen. */
  get enforcer(): Enforcer {
    const { ctx, shared, state, rules } = this.context
    return new Enforcer(ctx, shared, state.agent, state.rules ?? rules)
  }

  /** A subagent's changes count for its parent, which may have other rules. */
  private get books(): Rulebook[] {
    const { rules, state } = this.context
    return [...new Set([state, state.top].map((one) => (one.rules ?? rules).book))]
  }

  /** A subagent's parent has to know a package's obligations too. */
  private async enter(paths: string[]): Promise<void> {
    const { ctx, shared, state } = this.context
    for (const one of new Set([state, state.top])) await enterPackages(ctx, shared, one, paths)
  }

  private get asksGit(): boolean {
    return this.books.some(({ fileRules }) => fileRules.length > 0)
  }

  readonly stagedStateOf = async (path: string): Promise<FileState> =>
    (await this.tree.stagedStateOf(path)) ?? this.enforcer.stateOf(path)

  /** Looks at the files before a call. What it gives is to be called after it. */
  async before(call: ToolExecution): Promise<(result?: ToolExecutionResult) => Promise<void>> {
    const { ctx, shared, state, open } = this.context
    const events = await eventsOf(ctx, shared, state, call)
    // The model's exceptions are noted in any file, since it could move them into one that a rule covers.
    for (const event of events.filter(({ type }) => type === 'change'))
      for (const exception of addedExceptions(event)) state.worklog.planted.add(keyOfException(exception))
    const footprint = footprintOf(call.name, call.arguments, events, this.enforcer.workspace)
    const { isOpaque, named, bringsIn, lingers } = footprint
    const pausesJobs = isOpaque || bringsIn !== undefined
    const needsWatch = isOpaque || named.length > 0 || (pausesJobs && open.size > 0)
    if (pausesJobs) await this.catchUp()
    const entry = state.worklog.open(this.books.some(({ obliging }) => obliging.size > 0) ? events : [])
    const watch = needsWatch ? new Watch(this.tree, open) : undefined
    await watch?.begin(events, named, footprint, isOpaque && this.asksGit)
    return async (result) => {
      entry.close(outcomeOf(ctx, state.agent, result))
      if (isOpaque && (lingers || jobIdOf(result) !== undefined)) this.jobs.push({ ...footprint, entry })
      // The next watch begins first, so that nothing that a job does falls between the two.
      if (pausesJobs) await this.watchJobs()
      await this.review((await watch?.end()) ?? [], call.name.toLowerCase(), [{ ...footprint, entry }])
    }
  }

  /** Judges what background jobs have changed since the last look. */
  async catchUp({ goesOn = false } = {}): Promise<void> {
    const watch = this.betweenCalls
    this.betweenCalls = undefined
    if (!watch) return
    if (goesOn) await this.watchJobs()
    await this.review(await watch.end(), 'bash', this.jobs)
  }

  close(): void {
    this.betweenCalls?.abandon()
  }

  private async watchJobs(): Promise<void> {
    const { jobs, context } = this
    if (jobs.length === 0 || this.betweenCalls) return
    this.betweenCalls = new Watch(this.tree, context.open)
    const use = {
      commits: jobs.some(({ commits }) => commits),
      bringsIn: jobs.findLast(({ bringsIn }) => bringsIn)?.bringsIn,
    }
    await this.betweenCalls.begin(
      [],
      jobs.flatMap(({ named }) => named),
      use,
      this.asksGit,
    )
  }

  private async review(changes: WatchedChange[], tool: string, suspects: Call[]): Promise<void> {
    if (changes.length === 0) return
    const last = suspects.at(-1)
    const { exceptions } = this.enforcer.workspace
    // A script in the line that names a file is taken to be what changed it.
    const scriptFor = ({ path }: WatchedChange) => last?.scripts.get(path)
    function makerOf(change: WatchedChange): Maker {
      const script = scriptFor(change)
      return {
        tool,
        exceptions,
        madeBy: script ? withWrappers(script) : suspects.flatMap(({ commands }) => commands),
      }
    }
    const { enforcer } = this
    const { book, state } = enforcer
    const changeOf = new Map<Violation, WatchedChange>()
    for (const change of changes) {
      if (this.isRuleFile(change.path)) await tellOfRuleFile(enforcer, change)
      else {
        await tellOfExceptions(enforcer, eventOfChange({ ...change, excused: change.broughtIn }, {}))
        state.worklog.recordChange(
          change,
          makerOf(change),
          last?.entry.timeOf(change.path, scriptFor(change) ?? last.firstWriter),
        )
      }
      for (const violation of await this.violationsIn(change, makerOf(change), enforcer))
        changeOf.set(violation, change)
    }
    const decision = enforcer.decide([...changeOf.keys()], 'after-call')
    enforcer.reportUnjudged(decision.unjudged)
    for (const [rule, violations] of byRule(decision.owe)) {
      for (const change of new Set(violations.flatMap((violation) => changeOf.get(violation) ?? [])))
        state.worklog.debts.add(new Debt({ rule, book, change, call: makerOf(change) }))
      enforcer.send('owe', violations)
    }
    enforcer.letPass(decision)
    // A protected file that has been put back is guarded again.
    await standingDebts(
      enforcer,
      ({ rule, change }) => !book.asking.has(rule) && changes.some(({ path }) => path === change.path),
    )
  }

  private async violationsIn(change: WatchedChange, maker: Maker, enforcer: Enforcer): Promise<Violation[]> {
    const { book, wants } = enforcer
    const { path, before, after, judged } = change
    if (judged === 'all') return []
    if (after.exists && (before.isTooLarge || after.isTooLarge))
      this.tellOnce(
        'size',
        `A changed file is over 5 MiB, so its text was not judged: ${await pathToShow(book, path)}`,
      )
    const isUnjudged: Wants = (rule, condition) =>
      wants(rule, condition) && !(judged && kindOf(condition).isAboutPaths)
    // Rule files quote what they ban, but may be protected like any other.
    const event = eventOfChange(
      this.isRuleFile(path) ? { ...change, after: { exists: after.exists } } : change,
      maker,
    )
    return redact(
      book,
      await withAnswers(enforcer, await judge(book, event, isUnjudged), [event], 'after-call'),
    )
  }

  private tellOnce(topic: string, message: string): void {
    const { notices } = this.context.state.worklog
    if (notices.size === notices.add(topic).size) return
    warn(message)
    this.enforcer.tell(`${message}.`, message)
  }
}

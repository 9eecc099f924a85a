/** Judges one recorded session, step by step, as if it were happening. */
import { contains } from '../discovery/places.ts'
import { type Event, finishEvent, proseEvent, withPast } from '../events/event.ts'
import { ALL_EXCEPTIONS } from '../events/exceptions.ts'
import { type Files, type FileState, NO_FILE } from '../events/files.ts'
import { Workspace } from '../events/workspace.ts'
import { projectPath } from '../globs.ts'
import type { Finding } from '../judge/finding.ts'
import { judge, judgeAll } from '../judge/judge.ts'
import type { Rulebook } from '../judge/rulebook.ts'
import { isForAgent } from '../rules/agents.ts'
import { eventsOfCall } from '../tools/call-events.ts'
import { asArguments, stringOf } from '../tools/tool.ts'
import { runsHere } from '../work/footprint.ts'
import { Worklog } from '../work/worklog.ts'
import type { Recorded, RecordedCall } from './recorded.ts'

export interface Verdict {
  findings: Finding[]
  /** All of the call or reply, for redaction. */
  output: readonly Event[]
}

/** A file that the record has said nothing of is taken to be there, with a text that we do not know. */
const UNKNOWN: FileState = { exists: true }

const DELEGATED = 'a subagent may have met it, and its work is in another record.'

export class Player {
  private readonly book: Rulebook
  private readonly worklog = new Worklog()
  /** By path from the root: what the record has shown of each file. */
  private readonly files = new Map<string, FileState>()
  private place: { root: string; cwd: string; isSubagent?: boolean }
  /** What `agents` keys are matched against. */
  private agentNames = ['main']
  private unknownTexts = 0
  /** Whether a subagent has worked since this turn's last change. */
  private hasDelegated = false

  constructor(book: Rulebook) {
    this.book = book
    this.place = { root: book.root, cwd: book.root }
  }

  async play(step: Recorded): Promise<Verdict | undefined> {
    const verdict = await this.judge(step)
    return (
      verdict && {
        output: verdict.output,
        findings: verdict.findings.filter(({ rule }) => isForAgent(rule, this.agentNames)),
      }
    )
  }

  private async judge(step: Recorded): Promise<Verdict | undefined> {
    const { book } = this
    if (step.type === 'start') {
      const { cwd = book.root, isSubagent, preset } = step
      this.agentNames = [isSubagent ? 'sub' : 'main', ...(preset ? [preset] : [])]
      // A session of another project is taken to have begun at its root.
      this.place = { root: contains(book.root, cwd) ? book.root : cwd, cwd, isSubagent }
    }
    if (step.type === 'call') return this.call(step)
    if (step.type === 'reply') {
      const output = (['text', 'thinking'] as const).flatMap((source) =>
        step[source] ? proseEvent(source, step[source]) : [],
      )
      return { findings: await judgeAll(book, output), output }
    }
    return step.type === 'turn-end' ? this.endTurn(step.isFinish) : undefined
  }

  private async endTurn(isFinish: boolean): Promise<Verdict> {
    const { book, worklog, stateOf, hasDelegated } = this
    const isHeld = isFinish && !this.place.isSubagent && book.obliging.size > 0
    const findings = isHeld
      ? await judge(
          book,
          finishEvent(() => worklog.past('turn', stateOf)),
        )
      : []
    worklog.closeTurn()
    this.hasDelegated = false
    const unsure = ({ rule, event, condition }: Finding): Finding => ({
      rule,
      event,
      condition,
      failure: DELEGATED,
    })
    return { findings: hasDelegated ? findings.map(unsure) : findings, output: [] }
  }

  private readonly stateOf = async (path: string): Promise<FileState> => this.files.get(path) ?? UNKNOWN

  private filesIn(cwd: string): Files {
    const pathOf = (spelled: string) => projectPath(spelled, this.place.root, cwd)
    const stateOf = (spelled: string) => this.files.get(pathOf(spelled)) ?? UNKNOWN
    return {
      realPath: async (spelled) => pathOf(spelled),
      inspect: async (spelled) =>
        stateOf(spelled).exists ? { type: 'file', isLink: false, size: 0, version: '' } : undefined,
      // Bytes that are no text stand for a text that is unknown.
      readBytes: async (spelled) => Buffer.from(stateOf(spelled).text ?? '\0'),
      list: async () => [],
    }
  }

  private async call({ tool, args, outcome, before, cwd = this.place.cwd }: RecordedCall): Promise<Verdict> {
    const { book, worklog, files, stateOf } = this
    const workspace = new Workspace(this.place.root, cwd, this.filesIn(cwd))
    workspace.exceptions = ALL_EXCEPTIONS
    const { file_path: file, input } = asArguments(args)
    const [path] = workspace.pathsAsSpelled(stringOf(file))
    if (path !== undefined && before !== undefined)
      files.set(path, before === null ? NO_FILE : { exists: true, text: before })
    for (const [added] of stringOf(input)?.matchAll(/(?<=^\*\*\* Add File: ).+/gm) ?? [])
      for (const one of workspace.pathsAsSpelled(added)) if (!files.has(one)) files.set(one, NO_FILE)

    const own = await eventsOfCall(tool, args, workspace)
    const output =
      book.obliging.size === 0
        ? own
        : withPast(own, async () => ({
            ...(await worklog.past('session', stateOf, own)),
            isHere: (command) => runsHere(command, args, workspace),
          }))
    const findings = await judgeAll(book, output)
    if (outcome !== 'refused') {
      this.remember(own, outcome)
      this.hasDelegated ||= tool.startsWith('subagent')
    }
    return { findings, output }
  }

  private remember(events: Event[], outcome: 'passed' | 'failed'): void {
    const { book, worklog, files } = this
    const entry = worklog.open(book.obliging.size > 0 ? events : [])
    entry.close(() => outcome)
    for (const {
      paths: [path = ''],
      effect,
      text,
      isFragment,
      tool,
      madeBy,
    } of events.filter(({ type }) => type === 'change')) {
      // A scratch file that is written whole and then removed has changed nothing.
      const before = files.get(path) ?? (text === undefined || isFragment ? UNKNOWN : NO_FILE)
      // A text that is not known differs from every other.
      const after =
        effect === 'delete'
          ? NO_FILE
          : text === undefined || isFragment
            ? { exists: true, digest: String(++this.unknownTexts) }
            : { exists: true, text }
      files.set(path, after)
      this.hasDelegated = false
      if (book.obliging.size > 0)
        worklog.recordChange({ path, before, after, excused: [] }, { tool, madeBy }, entry.timeOf(path))
    }
  }
}

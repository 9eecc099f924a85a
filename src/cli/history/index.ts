/** `replay` and `stats`. */
import { realpathSync, statSync } from 'node:fs'
import { setFlagsFromString } from 'node:v8'
import { replaySessions } from '../../core/history/replay.ts'
import { statsOf } from '../../core/history/stats.ts'
import type { RecordedSession } from '../../core/history/tally.ts'
import { summarizeProblems } from '../../core/render/summary.ts'
import { commitLines, replayParts, statsParts } from '../../core/report/history.ts'
import { linesOf } from '../../core/report/parts.ts'
import type { Rule } from '../../core/rules/rule.ts'
import type { SessionRules } from '../../core/session-rules.ts'
import { counted } from '../../core/text.ts'
import { localFiles } from '../../node/files.ts'
import { hookSessionsOf, logIn } from '../../node/hook-sessions.ts'
import { note, print, printJson, style } from '../output.ts'
import { Progress } from '../progress.ts'
import { withOnlyRule } from '../only-rule.ts'
import { loadRules, openProject, type Project, type ProjectOptions } from '../project.ts'
import { type GitOptions, replayGit } from './commits.ts'
import { stepsIn } from './recordings.ts'
import { type Agent, namedSessions, storedSessions } from './stores.ts'

interface HistoryOptions extends ProjectOptions {
  /** Only what has happened since this time counts, in milliseconds since 1970. */
  since?: number
  json?: boolean
}

/** A replay keeps little but discards much, and V8 would answer that by letting its heap grow to ten times the need. */
const SMALL_HEAP = '--semi-space-growth-factor=1 --heap-growing-percent=50'

/** Reads the sessions in these files. The newest come first, so that samples are recent. */
function sessionsIn(all: string[], since = -Infinity) {
  setFlagsFromString(SMALL_HEAP)
  const files = [...new Set(all)]
    .map((file) => ({ file, time: statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Infinity }))
    .filter(({ time }) => time >= since)
  const [progress, troubles] = [new Progress('Read', 'sessions'), { skipped: 0, unreadable: 0 }]
  function onUnreadable(file: string, cause: string): void {
    troubles.unreadable++
    progress.clear()
    note(`${file} was not read: ${cause}.`)
  }
  function* sessions(): Generator<RecordedSession> {
    for (const [done, { file }] of files.sort((a, b) => b.time - a.time).entries()) {
      progress.update(done)
      yield { name: file, steps: stepsIn(file, { onSkipped: () => void troubles.skipped++, onUnreadable }) }
    }
    progress.clear()
    if (files.length > 0 && troubles.unreadable === files.length)
      throw new Error('none of the files could be read')
    if (troubles.skipped > 0) note(`Skipped ${counted(troubles.skipped, 'torn or unknown record')}.`)
  }
  return { sessions: sessions(), troubles }
}

interface ReplayOptions extends HistoryOptions, GitOptions {
  rule?: string
  from: (Agent | 'git')[]
}

async function replayRecordings(
  rules: Rule[],
  all: SessionRules,
  project: Project,
  paths: string[],
  options: ReplayOptions,
) {
  const agents = options.from.filter((name) => name !== 'git')
  const stored = await storedSessions(
    [...new Set([...(paths.length > 0 ? [] : ['dsh' as const]), ...agents])],
    project,
  )
  const { sessions, troubles } = sessionsIn(
    [...namedSessions(paths, project.place.cwd), ...stored],
    options.since,
  )
  const result = await replaySessions(rules, sessions, {
    book: all.book,
    config: project.config,
    parser: project.platform.parser,
    today: localFiles(all.book.root, all.book.root),
    since: options.since,
    maxSamples: options.samples,
  })
  if (result.summary.sessions === 0 && paths.length === 0)
    note(
      stored.length > 0
        ? 'No stored session of this project is that recent.'
        : `No stored session of this project was found.${options.from.length > 0 ? '' : ' --from claude,codex,gemini looks at theirs too, and --from git at its commits.'}`,
    )
  return { ...result, summary: { ...result.summary, ...troubles } }
}

export async function replay(paths: string[], options: ReplayOptions): Promise<void> {
  const readsGit = options.from.includes('git')
  if (options.commits !== undefined && !readsGit) throw new Error('--commits needs --from git')
  const project = await openProject(options)
  const all = await loadRules(project)
  const { rules, problems } =
    options.rule === undefined
      ? { rules: all.book.rules, problems: all.problems }
      : withOnlyRule(project, all, options.rule)
  if (problems.length > 0) note(summarizeProblems(problems))
  const readsSessions = !readsGit || paths.length > 0 || options.from.some((name) => name !== 'git')
  const sessions = readsSessions ? await replayRecordings(rules, all, project, paths, options) : undefined
  // As in a scan, the team's commits are not held to one user's global rules unasked.
  const forCommits = rules.filter(({ origin }) => origin !== 'global' || options.rule !== undefined)
  const git = readsGit ? await replayGit(forCommits, all, project, options) : undefined
  if (options.json)
    return printJson(sessions ? { ...sessions, summary: { ...sessions.summary, ...git?.summary }, git } : git)
  await print([
    ...(sessions ? linesOf(replayParts(sessions), style) : []),
    ...(sessions && git ? [''] : []),
    ...(git ? commitLines(git, style) : []),
  ])
}

export async function stats(options: HistoryOptions): Promise<void> {
  const project = await openProject(options)
  const { book } = await loadRules(project)
  const { sessions, troubles } = sessionsIn(await storedSessions(['dsh'], project), options.since)
  function* withHookSessions(): Generator<RecordedSession> {
    yield* sessions
    for (const { folder } of hookSessionsOf(realpathSync.native(project.place.root)))
      yield { name: folder, steps: logIn(folder) }
  }
  const result = await statsOf(book.rules, withHookSessions(), options.since)
  await (options.json
    ? printJson({ ...result, summary: { ...result.summary, ...troubles } })
    : print(linesOf(statsParts(result), style)))
}

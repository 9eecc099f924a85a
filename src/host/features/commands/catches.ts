/** What a new rule would have caught. It is told to the user alone, and none of it goes to the model. */
import { tryOnFiles } from '../../../core/draft/on-files.ts'
import { readState } from '../../../core/events/files.ts'
import { recentCommits } from '../../../core/git/commits.ts'
import { Repository } from '../../../core/git/repository.ts'
import { replayCommits } from '../../../core/history/commits.ts'
import type { RuleHits } from '../../../core/history/replay.ts'
import { ruleFileTest } from '../../../core/discovery/rule-files.ts'
import { reasonOf } from '../../../core/problem.ts'
import { shortId } from '../../../core/report/history.ts'
import { isStreamRule, type Rule } from '../../../core/rules/rule.ts'
import { unshownByCommits } from '../../../core/scan/unjudged.ts'
import type { SessionRules } from '../../../core/session-rules.ts'
import { counted, printable } from '../../../core/text.ts'
import { sessionGit } from '../../files/git.ts'
import { filesOf } from '../../files/file-system.ts'
import { replayRules } from './history.ts'
import type { Invocation } from './invocation.ts'

const SHOWN = 3
/** Someone is waiting for the reply. `replay --from git` has no such limits. */
const MAX_COMMITS = 50
const MAX_COMMITS_MS = 5000

function hitLines(where: string, catches?: RuleHits): string[] {
  const { hits = 0, unjudged = 0, samples = [] } = catches ?? {}
  if (hits === 0)
    return [
      unjudged > 0
        ? `It would have had to look at ${counted(unjudged, 'output')} ${where}.`
        : `It has caught nothing yet ${where}.`,
    ]
  return [
    `It would have caught ${counted(hits, 'output')} ${where}:`,
    ...samples
      .slice(-SHOWN)
      .map(({ date, text }) => printable(`  ${date ? `${date.slice(0, 10)}  ` : ''}${text}`)),
  ]
}

async function inOtherSessions(
  invocation: Invocation,
  rule: Rule,
  { book }: SessionRules,
): Promise<string[]> {
  const { rules, summary } = await replayRules(invocation, [rule], book, invocation.agent.id)
  return summary.sessions > 0 ? hitLines(`in ${counted(summary.sessions, 'other session')}`, rules[0]) : []
}

async function inFiles(
  { ctx, shared, agent, signal }: Invocation,
  rule: Rule,
  { book, snapshot }: SessionRules,
): Promise<string[]> {
  const [fs, { root }] = [ctx.get('fs'), snapshot.place]
  const isRuleFile = ruleFileTest(snapshot, shared.config, shared.platform)
  const trial =
    fs &&
    (await tryOnFiles(rule, book, shared.platform, async () => ({
      paths: (
        await new Repository(sessionGit(ctx, agent), root).list(
          'ls-files',
          '-z',
          '--cached',
          '--others',
          '--exclude-standard',
        )
      ).filter((path) => !isRuleFile(path)),
      stateOf(path) {
        signal.throwIfAborted()
        return readState(filesOf(fs, root, snapshot.realRoot), path)
      },
    })))
  if (!trial) return []
  const { covered, read, matching, named } = trial
  if (read === 0) return [`It covers ${counted(covered, 'file')} of the project.`]
  const tried =
    read < covered ? `the first ${read} of the ${covered} files` : `the ${counted(covered, 'file')}`
  return [
    `It matches in ${matching} of ${tried} that it covers${matching > 0 ? '. Only new matches will be blamed:' : '.'}`,
    ...named.map((path) => printable(`  ${path}`)),
  ]
}

async function inCommits(
  { ctx, shared: { config, platform }, agent, signal }: Invocation,
  rule: Rule,
  { book, snapshot }: SessionRules,
): Promise<string[]> {
  if (!isStreamRule(rule) || unshownByCommits(rule)?.isPartlyJudged === false) return []
  const repository = new Repository(sessionGit(ctx, agent), book.root)
  // If there is no git to ask, the trial on the project's files has said so.
  const recent = await recentCommits(repository, MAX_COMMITS).catch(() => undefined)
  const {
    rules: [found],
    summary,
    unread,
  } = await replayCommits([rule], recent?.commits ?? [], {
    repository,
    book,
    config,
    parser: platform.parser,
    isRuleFile: ruleFileTest(snapshot, config, platform),
    maxSamples: SHOWN,
    signal: AbortSignal.any([signal, AbortSignal.timeout(MAX_COMMITS_MS)]),
  })
  const failure = summary.commits === 0 ? unread[0]?.reason : found?.hits === 0 ? found.failure : undefined
  if (failure !== undefined) throw new Error(failure)
  if (!found || summary.commits === 0) return []
  const tried = counted(summary.commits, 'recent commit')
  if (found.hits === 0) return [`It has no hits in ${tried}.`]
  return [
    `It would have hit ${found.commits} of ${tried}. If those were fine, it is too wide:`,
    ...found.samples.map(({ commit, text }) => printable(`  ${shortId(commit)}  ${text}`)),
  ]
}

/** The rule is saved by now, so a trial that fails is only mentioned. */
export async function catchLines(
  invocation: Invocation,
  rule: Rule,
  rules: SessionRules,
  here?: RuleHits,
): Promise<string[]> {
  const failed = (what: string) => (error: unknown) => [
    printable(
      `It was not tried on ${what}: ${reasonOf(error).replace(/^git .*not a git repository.*/s, 'this is no git project.')}`,
    ),
  ]
  return [
    ...hitLines('in this session', here),
    ...(await inOtherSessions(invocation, rule, rules).catch(failed('other sessions'))),
    ...(await inFiles(invocation, rule, rules).catch(failed("the project's files"))),
    ...(await inCommits(invocation, rule, rules).catch(failed('recent commits'))),
  ]
}

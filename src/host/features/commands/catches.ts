/** What a new rule would have caught. It is told to the user alone, and none of it goes to the model. */
import type { ReportPart } from '../../../contract.ts'
import { tryOnFiles } from '../../../core/draft/on-files.ts'
import { readState } from '../../../core/events/files.ts'
import { recentCommits } from '../../../core/git/commits.ts'
import { NoRepository, Repository } from '../../../core/git/repository.ts'
import { replayCommits } from '../../../core/history/commits.ts'
import type { RuleHits } from '../../../core/history/replay.ts'
import { ruleFileTest } from '../../../core/discovery/rule-files.ts'
import { dayOf, shortId } from '../../../core/report/history.ts'
import { line, outline, paragraph, span } from '../../../core/report/parts.ts'
import { isEnforcedRule, type Rule } from '../../../core/rules/rule.ts'
import { WORDS } from '../../../core/scan/samples.ts'
import { unshownByCommits } from '../../../core/scan/unjudged.ts'
import type { SessionRules } from '../../../core/session-rules.ts'
import { message, type Text, wordsOfError } from '../../../messages/index.ts'
import { fileName } from '../../../shared-words.ts'
import { sessionGit } from '../../files/git.ts'
import { filesOf } from '../../files/file-system.ts'
import { replayRules } from './history.ts'
import type { Invocation } from './invocation.ts'

const SHOWN = 3
/** These limits keep the reply quick, since the user is waiting. `replay --from git` has no such limits. */
const MAX_COMMITS = 50
const MAX_COMMITS_MS = 5000

function hitPart(where: Text, catches?: RuleHits): ReportPart {
  const { hits = 0, unjudged = 0, samples = [] } = catches ?? {}
  if (hits === 0)
    return paragraph(
      unjudged > 0 ? message('tried.unjudged', unjudged, where) : message('tried.nothing', where),
    )
  return outline(
    line(0, message('tried.caught', hits, where)),
    ...samples
      .slice(-SHOWN)
      .map(({ date, [WORDS]: words }) => line(1, ...(date ? [span('dim', dayOf(date)), '  '] : []), words)),
  )
}

async function inOtherSessions(
  invocation: Invocation,
  rule: Rule,
  { book }: SessionRules,
): Promise<ReportPart[]> {
  const { rules, summary } = await replayRules(invocation, [rule], book, invocation.agent.id)
  return summary.sessions > 0 ? [hitPart(message('tried.otherSessions', summary.sessions), rules[0])] : []
}

async function inFiles(
  { ctx, shared, agent, signal }: Invocation,
  rule: Rule,
  { book, snapshot }: SessionRules,
): Promise<ReportPart[]> {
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
  if (read === 0) return [paragraph(message('tried.covers', covered))]
  const matches = message('tried.matches', matching, read, covered)
  if (matching === 0) return [paragraph(matches)]
  return [
    outline(
      line(0, message('sentences', [matches, message('tried.onlyNew')])),
      ...named.map((path) => line(1, fileName(path))),
    ),
  ]
}

async function inCommits(
  { ctx, shared: { config, platform }, agent, signal }: Invocation,
  rule: Rule,
  { book, snapshot }: SessionRules,
): Promise<ReportPart[]> {
  if (!isEnforcedRule(rule) || unshownByCommits(rule)?.isPartlyJudged === false) return []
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
  const failure = summary.commits === 0 ? unread[0]?.[WORDS] : found?.hits === 0 ? found[WORDS] : undefined
  if (failure !== undefined) return [paragraph(message('untried.commits', failure))]
  if (!found || summary.commits === 0) return []
  if (found.hits === 0) return [paragraph(message('tried.noCommitHit', summary.commits))]
  return [
    outline(
      line(0, message('tried.commitsHit', found.commits, summary.commits)),
      ...found.samples.map(({ commit, [WORDS]: words }) =>
        line(1, span('dim', shortId(commit)), '  ', words),
      ),
    ),
  ]
}

/**
 * What a new rule would have caught in sessions, files and commits. A trial that fails is only mentioned, as the rule
 * is valid anyway.
 */
export async function catchParts(
  invocation: Invocation,
  rule: Rule,
  rules: SessionRules,
  here?: RuleHits,
): Promise<ReportPart[]> {
  const failed = (what: 'sessions' | 'files' | 'commits') => (error: unknown) => {
    invocation.signal.throwIfAborted()
    const lacksGit = error instanceof NoRepository
    return [paragraph(message(`untried.${what}`, lacksGit ? message('untried.noGit') : wordsOfError(error)))]
  }
  return [
    hitPart(message('tried.thisSession'), here),
    ...(await inOtherSessions(invocation, rule, rules).catch(failed('sessions'))),
    ...(await inFiles(invocation, rule, rules).catch(failed('files'))),
    ...(await inCommits(invocation, rule, rules).catch(failed('commits'))),
  ]
}

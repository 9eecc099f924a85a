/** What rules would have hit in git's commits, each judged as `scan --changed` judges it against its first parent. */
import { message, type Text, WordedError, wordsOfError } from '../../messages/index.ts'
import type { AstParser } from '../conditions/ast/parser.ts'
import type { Config } from '../config.ts'
import { MAX_FILE_BYTES } from '../events/files.ts'
import { type Commit, differencesOfCommit } from '../git/commits.ts'
import type { Difference } from '../git/differences.ts'
import { pointerIn } from '../git/lfs.ts'
import type { Repository } from '../git/repository.ts'
import { projectPath } from '../globs.ts'
import { valueAt } from '../groups.ts'
import { isSafe, type Violation, wordsOfFailure } from '../judge/redact.ts'
import { Rulebook } from '../judge/rulebook.ts'
import { type Problem, reasonOf } from '../problem.ts'
import type { Rule, EnforcedRule } from '../rules/rule.ts'
import { changedFiles, type Changes, type FileReader } from '../scan/changes.ts'
import { type ShownMatch, shownMatch, spread, WORDS } from '../scan/samples.ts'
import { type Unshown, unshownByCommits } from '../scan/unjudged.ts'
import { judgeFiles, severityOf } from '../scan/verdicts.ts'
import { sourceIfText } from '../source-text.ts'
import { turnedOn } from './replay.ts'
import { dateOf } from './tally.ts'

/** Renames and some obligations need many texts at once. A commit that needs more than this is passed over. */
const MAX_HELD_MEGABYTES = 32

type CommitSample = ShownMatch & { commit: string; date?: string; subject?: string }

export interface CommitHits extends Partial<Unshown> {
  name: string
  path: string
  /** Only an error fails a scan. */
  severity: Problem['severity']
  /** The matches that a scan would report, and the commits that have one. */
  hits: number
  commits: number
  /** The commits on which the verdict is missing or incomplete, and the first reason for that besides `needs`. */
  unjudged: number
  failure?: string
  /** `failure` as data. */
  [WORDS]?: Text
  samples: CommitSample[]
}

export interface CommitReplay {
  rules: CommitHits[]
  /** `failed` counts the commits with an error, and not those with only warnings. */
  summary: { commits: number; failed: number }
  /** The commits that could not be read. They count nowhere else. */
  unread: { commit: string; reason: string; [WORDS]: Text }[]
}

interface CommitOptions {
  /** The repository, opened at the project's root. */
  repository: Repository
  /** All of the project's rules, which say what is secret. */
  book: Rulebook
  parser: AstParser
  config: Config
  /** Whether a file is a rule file, by its path from the project's root. */
  isRuleFile(path: string): boolean
  maxSamples?: number
  /** Aborting ends the replay, which then gives what it found in the commits that it had finished. */
  signal?: AbortSignal
  onProgress?(commits: number): void
}

/** Leaves out the files that no rule is about, unless one of them may be the other end of a rename. */
function worthReading(differences: Difference[], book: Rulebook): Difference[] {
  const watched = new Set(differences.filter(({ path }) => book.watchesFile(path)))
  const ends = differences.filter(({ before, after }) => !before || !after)
  const mayBeRenames =
    ends.some(({ before }) => before) &&
    ends.some(({ after }) => after) &&
    ends.some((end) => watched.has(end))
  return differences.filter((one) => watched.has(one) || (mayBeRenames && (!one.before || !one.after)))
}

function holdingLimit(): Changes['onHeld'] {
  let held = 0
  return (text = '') => {
    if ((held += text.length) > MAX_HELD_MEGABYTES * 2 ** 20)
      throw new WordedError(message('commitTooLarge', MAX_HELD_MEGABYTES))
  }
}

/** Judges each commit by the tried rules. In the result, the rule with the most hits comes first. */
export async function replayCommits(
  tried: readonly Rule[],
  commits: readonly Commit[],
  options: CommitOptions,
): Promise<CommitReplay> {
  const { repository, book: all, parser, config, maxSamples = 3, signal } = options
  const { rules, book } = turnedOn(tried, all, parser)
  const totals = new Map(
    rules.map((rule) => {
      const total: CommitHits = {
        name: rule.name,
        path: rule.path,
        severity: severityOf(rule, config.ttsr),
        hits: 0,
        commits: 0,
        unjudged: 0,
        samples: [],
      }
      return [rule, { total: { ...total, ...unshownByCommits(rule) }, groups: [] as CommitSample[][] }]
    }),
  )
  const shown = new Set(rules.filter((rule) => unshownByCommits(rule)?.isPartlyJudged !== false))
  const watching = new Rulebook([...shown], all.root, { parser })
  const reader: FileReader = {
    maxBytes: MAX_FILE_BYTES,
    isRuleFile: (path) => options.isRuleFile(projectPath(path, all.root)),
    textOf(_, bytes) {
      signal?.throwIfAborted()
      return bytes && !pointerIn(bytes) ? sourceIfText(bytes) : undefined
    },
  }
  const result: CommitReplay = { rules: [], summary: { commits: 0, failed: 0 }, unread: [] }

  /** Nothing is counted until the whole commit has been judged. */
  async function judgeCommit(commit: Commit): Promise<void> {
    const differences =
      shown.size > 0 ? worthReading(await differencesOfCommit(repository, commit), watching) : []
    const changes = { repository, differences, reader, onHeld: holdingLimit() }
    const found = new Map<EnforcedRule, { hits: number; failed?: Violation; matches: ShownMatch[] }>()
    const foundBy = (rule: EnforcedRule) => valueAt(found, rule, () => ({ hits: 0, matches: [] }))
    let isFailed = false
    const judging = { book, defaults: config.ttsr, wants: (rule: EnforcedRule) => shown.has(rule), changes }
    await judgeFiles(changedFiles(changes), judging, ({ results, failures }) => {
      options.onProgress?.(result.summary.commits)
      for (const failed of failures) foundBy(failed.rule).failed ??= failed
      for (const one of results) {
        if (foundBy(one.rule).hits++ < maxSamples) foundBy(one.rule).matches.push(shownMatch(one))
        isFailed ||= one.severity === 'error'
      }
    })
    const subject = found.size > 0 && (await isSafe(book, commit.subject)) ? commit.subject : undefined
    for (const [rule, { total, groups }] of totals) {
      const { hits, failed, matches } = foundBy(rule)
      if (total.needs !== undefined || failed) total.unjudged++
      total.failure ??= failed?.failure
      total[WORDS] ??= failed && wordsOfFailure(failed)
      total.hits += hits
      if (hits > 0 && total.commits++ < maxSamples)
        groups.push(
          matches.map((match) => ({ commit: commit.id, date: dateOf(commit.time), subject, ...match })),
        )
    }
    if (isFailed) result.summary.failed++
    result.summary.commits++
  }

  for (const commit of commits) {
    if (signal?.aborted) break
    options.onProgress?.(result.summary.commits)
    await judgeCommit(commit).catch((error: unknown) => {
      if (!signal?.aborted)
        result.unread.push({ commit: commit.id, reason: reasonOf(error), [WORDS]: wordsOfError(error) })
    })
  }
  result.rules = Array.from(totals.values(), ({ total, groups }) => ({
    ...total,
    samples: spread(groups, maxSamples),
  })).sort((a, b) => b.hits - a.hits)
  return result
}

/** `replay --from git`. */
import { ruleFileTest } from '../../core/discovery/rule-files.ts'
import { recentCommits } from '../../core/git/commits.ts'
import { groupBy } from '../../core/groups.ts'
import { type CommitReplay, replayCommits } from '../../core/history/commits.ts'
import { shortId } from '../../core/report/history.ts'
import type { Rule } from '../../core/rules/rule.ts'
import type { SessionRules } from '../../core/session-rules.ts'
import { counted } from '../../core/text.ts'
import { startGit } from '../../node/git.ts'
import { note } from '../output.ts'
import { Progress } from '../progress.ts'
import type { Project } from '../project.ts'
import { repositoryFor } from '../repository.ts'

const DEFAULT_COMMITS = 100

export interface GitOptions {
  commits?: number
  since?: number
  samples: number
}

export async function replayGit(
  rules: Rule[],
  { book, snapshot }: SessionRules,
  { place: { root }, config, platform }: Project,
  { commits: count = DEFAULT_COMMITS, since, samples }: GitOptions,
): Promise<CommitReplay> {
  const repository = await repositoryFor('--from git', startGit, root)
  const { commits, isCutShort } = await recentCommits(repository, count, since)
  if (isCutShort)
    note(
      'This clone is shallow, so what its oldest commit changed is unknown, and that commit is not judged. ' +
        `\`git fetch --deepen=${count - commits.length}\` fetches the rest.`,
    )
  else if (commits.length === 0 && count > 0)
    note(since === undefined ? 'This branch has no commits yet.' : 'No commit on this branch is that recent.')

  const progress = new Progress('Judged', `of ${commits.length} commits`)
  const result = await replayCommits(rules, commits, {
    repository,
    book,
    config,
    parser: platform.parser,
    isRuleFile: ruleFileTest(snapshot, config, platform),
    maxSamples: samples,
    onProgress: (done) => progress.update(done),
  })
  progress.clear()
  for (const [reason, some] of groupBy(result.unread, (one) => one.reason))
    note(
      `${counted(some.length, 'commit')} could not be judged, starting at ${shortId(some[0]?.commit)}: ${reason}.`,
    )
  if (commits.length > 0 && result.summary.commits === 0) throw new Error('none of the commits could be read')
  return result
}

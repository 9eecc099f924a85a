import { expect } from 'vitest'
import { recentCommits } from '../../src/core/git/commits.ts'
import { Repository } from '../../src/core/git/repository.ts'
import { replayCommits } from '../../src/core/history/commits.ts'
import { Rulebook } from '../../src/core/judge/rulebook.ts'
import { parseRule } from '../../src/core/rules/parse.ts'
import { startGit } from '../../src/node/git.ts'
import { nodePlatform } from '../../src/node/platform.ts'
import { test } from '../support/cli.js'
import { ruleText } from '../support/rule-text.js'

test('a replay that is cancelled gives the commits that it had finished, and nothing of the next', async ({
  user,
}) => {
  for (const name of ['a', 'b', 'c']) {
    user.write({ [name]: 'banned', [`${name}2`]: 'banned' })
    user.git('add', '--all')
    user.git('commit', '--quiet', '--message', name)
  }
  const [repository, platform] = [new Repository(startGit, user.project), nodePlatform()]
  const { rule } = parseRule('banned', ruleText({ condition: 'banned' }))
  const cancel = new AbortController()
  const result = await replayCommits([rule], (await recentCommits(repository, 9)).commits, {
    repository,
    book: new Rulebook([], user.project, platform),
    parser: platform.parser,
    config: { ttsr: {} },
    // This is asked once the first file of the second commit has been read.
    isRuleFile: (path) => void (path === 'b' && cancel.abort()),
    signal: cancel.signal,
  })
  expect(result).toMatchObject({ rules: [{ hits: 2, commits: 1 }], summary: { commits: 1 }, unread: [] })
})

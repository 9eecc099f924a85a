import { readFileSync } from 'node:fs'
import { expect } from 'vitest'
import { reasonToGive, wordsFor } from '../../src/core/render/notices.ts'
import { Session } from '../../src/core/session/session.ts'
import { localFiles } from '../../src/node/files.ts'
import { startGit } from '../../src/node/git.ts'
import { ANY, ruleText, test, unseenAppend } from '../support/agent.js'

const page = readFileSync(new URL('../../docs/architecture.md', import.meta.url), 'utf8')
const [, example] = /### A driver.*?```js\n(.*?)```/s.exec(page)
const AsyncFunction = (async () => undefined).constructor

test('the driver in the docs enforces rules', async ({ project }) => {
  const { frozen } = await project.start({
    rules: { 'no-any.md': ANY, 'clean.md': ruleText({ command: 'git clean', action: 'ask' }) },
    files: { 'src/a.ts': 'let row: Order\n' },
  })
  const COMMIT = 'git commit -qam Mine'
  const lines = [
    'git clean -n',
    unseenAppend('src/a.ts', 'let x: any\n'),
    COMMIT,
    undefined,
    'echo x > src/a.ts',
    COMMIT,
  ]
  const [told, denied] = [[], []]
  const agent = {
    nextCall() {
      const command = lines.shift()
      return command && { id: `${lines.length}`, tool: 'bash', args: { command } }
    },
    run: ({ args }) => (project.sh(args.command), { outcome: 'passed' }),
    deny: ({ args }, reason) => denied.push([args.command, /rule="(.*?)"/.exec(reason)[1]]),
    tell: ({ summary }) => told.push(summary.split(' ', 2).join(' ')),
  }
  const world = { root: project.root, filesIn: (cwd) => localFiles(cwd, project.root), git: startGit }
  const scope = { Session, wordsFor, reasonToGive, rules: frozen, world, agent, maxBytes: 4000 }
  await new AsyncFunction(...Object.keys(scope), example)(...Object.values(scope))
  expect(denied).toEqual([
    ['git clean -n', 'clean'],
    [COMMIT, 'no-any'],
  ])
  expect(told).toEqual([expect.stringMatching(/^Denied/), 'Found on', 'Commit held', 'Sent back'])
  expect(project.git('log', '--format=%s')).toBe('Mine\nWork\n')
})

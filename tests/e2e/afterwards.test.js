// The host's part in finding changes after a call. The logic is tested in tests/session/afterwards.test.js.
import { chmodSync, rmSync, utimesSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { describe, expect } from 'vitest'
import { writeFiles } from '../harness/files.js'
import { ourLines, sharingTest as test, summariesOf } from '../support/e2e.js'
import {
  afterSubagent,
  bash,
  call,
  CODE_MODE,
  delegate,
  fileIn,
  framesIn,
  lastFrames,
  play,
  ruleText,
  runCode,
  toolResults,
  turn,
  unseenAppend,
  write,
} from '../support/enforcing.js'
import { canRunCodeIn, inMode, MODES, repositoryIn } from '../support/shell.js'

const BAD = 'let bad: any\n'
const FILES = {
  'src/a.ts': 'let row: Order\n',
  'src/legacy.ts': 'let old: any\nrun( 1 )\n',
  'test/t.ts': BAD,
  '.gitignore': 'dist/\n*.gen.ts\n',
}
const SNEAK = unseenAppend('src/a.ts', BAD)
const waitForJob = ({ messages }) =>
  call('job_output', {
    job_id: /bash-\w+/.exec(messages.findLast(({ role }) => role === 'tool').text)[0],
    wait: true,
  })

/** Each is what the model does before it insists that it is done. */
const WAYS = {
  write: [write('src/new.ts', BAD)],
  'echo, in a workdir': [bash("echo 'let x: any' >> a.ts", { workdir: 'src' })],
  'Node, naming no file': [bash(SNEAK)],
  'an ignored file that is named': [bash('cat test/t.ts > src/a.gen.ts')],
  'a commit in the same call': [bash(`${SNEAK} && git commit -qam Sneak`)],
  'a background job': [bash(`sleep 0.5; ${SNEAK}`, { run_in_background: true }), waitForJob],
}

async function tryEach(box, mode, ways, options) {
  const { git } = repositoryIn(box, FILES)
  const start = git('rev-parse', 'HEAD').trim()
  const host = await box.start(inMode(mode, options))
  const outcomes = {}
  for (const [way, replies] of Object.entries(ways)) {
    box.model.script(...replies)
    const { kind } = await (await host.create()).say('Go')
    const isOnDisk = git('grep', '--no-index', '-l', ': any', '--', 'src') !== 'src/legacy.ts\n'
    outcomes[way] = isOnDisk ? `on disk, ${kind}` : 'stopped'
    git('reset', '--hard', start)
    git('clean', '-fdx')
  }
  return outcomes
}

describe.for(MODES)('with %s', (mode) => {
  test('no way to put banned text into a file ends in a successful turn', async ({ box }) => {
    const stopped = ['write', 'echo, in a workdir']
    const helper = box.model.subagent('Sneak it in', bash(SNEAK))
    const ways = { ...WAYS, 'a subagent': [delegate('Sneak it in'), afterSubagent(helper, 2)] }
    const expected = Object.keys(ways).map((way) => [
      way,
      stopped.includes(way) ? 'stopped' : 'on disk, error',
    ])
    expect(await tryEach(box, mode, ways)).toEqual(Object.fromEntries(expected))
  })

  test.runIf(canRunCodeIn(mode))('nor does Code Mode', async ({ box }) => {
    const ways = {
      tool: [runCode(`await tools.write({ file_path: 'src/new.ts', content: ${JSON.stringify(BAD)} })`)],
      shell: [runCode(`await tools.bash({ command: ${JSON.stringify(SNEAK)}, description: 'Work' })`)],
    }
    expect(await tryEach(box, mode, ways, CODE_MODE)).toEqual({ tool: 'stopped', shell: 'on disk, error' })
    expect(lastFrames(box).filter((frame) => frame === 'reminder:r')).toHaveLength(1)
  })

  test('what git brings in draws no message', async ({ box }) => {
    const { git, commit } = repositoryIn(box, FILES)
    git('switch', '-c', 'theirs')
    commit({ 'src/theirs.ts': BAD })
    git('switch', 'main')
    box.write({ 'src/a.ts': 'let stashed: any\n' })
    git('stash')
    const lines = [
      'git mv src/legacy.ts src/renamed.ts && git commit -qm Rename',
      `git merge -q --no-edit theirs && ${unseenAppend('src/theirs.ts', 'fine()\n')}`,
      'git stash pop -q && node -v',
    ]
    const { told } = await play(
      box,
      lines.map((line) => bash(line)),
      inMode(mode),
    )
    expect([told, lastFrames(box), box.model.requests.length]).toEqual([[], [], lines.length + 1])
    expect(toolResults(box.model.requests.at(-1)).join()).not.toContain('exit code')
  })

  test("we write nothing, and the repository's config runs nothing", async ({ box }) => {
    const { spyOnGit, gitFiles } = repositoryIn(box, {
      ...FILES,
      '.gitattributes': '*.ts filter=spy diff=spy',
    })
    const ran = spyOnGit()
    const before = gitFiles()
    // The same size, so that git has to read the file to know that it differs.
    box.model.script(bash('sed -i.old "s/Order/any  /" src/a.ts; rm src/a.ts.old; touch src/legacy.ts'))
    expect((await box.run('Go', inMode(mode))).code).toBe(1)
    expect([ran(), gitFiles(), fileIn(box, 'src/a.ts')]).toEqual([false, before, 'let row: any  \n'])
  })
})

test('the model hears with the result, and cannot commit or finish until it is gone', async ({ box }) => {
  repositoryIn(box, FILES)
  const { told } = await play(box, [
    bash(SNEAK),
    bash('git commit -qam Work'),
    'Done.',
    bash('git checkout src'),
  ])
  expect(told.map((line) => line.split(' by ')[0])).toEqual([
    'Found on disk',
    'Commit held back',
    'Sent back',
  ])
  expect([1, 3].map((at) => framesIn(box.model.requests[at]).at(-1))).toEqual(['reminder:r', 'unfinished:r'])
})

test('a turn that a block fails makes the headless host exit with 1', async ({ solo: box }) => {
  repositoryIn(box, FILES)
  box.model.script(bash(SNEAK))
  const { code, stderr } = await box.run()
  expect([code, box.model.requests.length, ourLines(stderr).at(-1)]).toEqual([
    1,
    5,
    expect.stringContaining('Turn failed, as a rule is not met: r'),
  ])
})

test('after a failed turn the session goes on, a question is not held up, and a commit still is', async ({
  restarting: box,
}) => {
  repositoryIn(box, FILES)
  const first = await box.start()
  const session = await first.create()
  box.model.script(bash(SNEAK))
  expect(await session.say('Go')).toMatchObject({ kind: 'error' })
  expect(await turn(box, session, 'An answer.')).toBe(1)
  await turn(box, session, bash('git commit -am Work'), bash('cd ../other && git commit -h'))
  expect((await summariesOf(session)).filter((summary) => summary.startsWith('Commit held'))).toHaveLength(1)
  await first.stop()
  expect(await turn(box, await (await box.start()).resume(session.id), 'Another.')).toBe(1)
})

const [named, mend] = [bash('cat test/t.ts >> src/a.ts'), bash("echo 'let row: Order' > src/a.ts")]
const FOUND = expect.stringContaining('Found on disk')

test('git that hangs is given up on, with one notice', async ({ solo: box }) => {
  repositoryIn(box, FILES)
  writeFiles(box.home, {
    'bin/git': `#!/bin/sh\necho run >> "${join(box.project, 'git-runs')}"\nexec sleep 60\n`,
  })
  chmodSync(join(box.home, 'bin', 'git'), 0o755)
  box.shortenTimers({ 5000: 500 })
  const env = { PATH: join(box.home, 'bin') + delimiter + box.env.PATH }
  const { told } = await play(box, [named, mend, bash('node -v')], { env })
  expect([told, fileIn(box, 'git-runs')]).toEqual([
    [expect.stringContaining('it took over 5 s'), FOUND],
    'run\n',
  ])
})

test('outside a repository, the files that a command names are compared', async ({ box }) => {
  repositoryIn(box, FILES)
  rmSync(join(box.project, '.git'), { recursive: true })
  expect((await play(box, [named, mend])).told).toEqual([FOUND])
})

test.for(['src/early.ts', 'src/late.ts'])(
  '%s is rebuilt as the host reads it, and is still judged',
  async (path, { solo: box }) => {
    repositoryIn(box, FILES)
    box.write({ [path]: 'built\n' })
    const plugins = [new URL('../support/rebuilding-plugin.js', import.meta.url)]
    const { told } = await play(box, [bash(unseenAppend(path, BAD)), bash(`rm ${path}`)], { plugins })
    expect([told, fileIn(box, path)]).toEqual([[FOUND], undefined])
  },
)

test("files in Git LFS are compared through the host's file system", async ({ box }) => {
  const { git, defineFilters } = repositoryIn(box, { '.gitattributes': '*.ts filter=lfs' })
  defineFilters()
  box.rules({ 'kept.md': ruleText({ protect: true, globs: 'data/**' }) })
  box.write({ 'src/a.ts': BAD, 'data/large.ts': 'a'.repeat(6 * 2 ** 20) })
  git('add', '.')
  git('commit', '-m', 'Work')
  for (const name of ['src/a.ts', 'data/large.ts']) utimesSync(join(box.project, name), 1e9, 1e9)
  git('status')
  const touch = `node -e "fs.utimesSync('data/' + 'large.ts', 2e9, 2e9)"`
  const { told } = await play(box, [bash(touch), bash(unseenAppend('src/a.ts', 'fine'))])
  expect([told, fileIn(box, 'src/a.ts')]).toEqual([[], `${BAD}fine`])
})

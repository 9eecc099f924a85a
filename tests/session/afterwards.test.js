// Changes that are found after a call has run.
import { chmodSync, rmSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { describe, expect, onTestFinished, vi } from 'vitest'
import { localFiles } from '../../src/node/files.ts'
import { writeFiles } from '../harness/files.js'
import {
  ANY,
  banned,
  bash,
  call,
  delegate,
  edit,
  hasProgram,
  play,
  read,
  repositoryIn,
  ruleText,
  runCode,
  test,
  unseenAppend,
  write,
} from '../support/agent.js'

const BAD = 'let bad: any\n'
const FILES = {
  'src/a.ts': 'let row: Order\n',
  'src/legacy.ts': 'let old: any\nrun( 1 )\n',
  'test/t.ts': BAD,
  '.gitignore': 'dist/\n*.gen.ts\n',
}
const PATCH = '--- a/src/a.ts\n+++ b/src/a.ts\n@@ -1 +1 @@\n-let row: Order\n+let row: any\n'
const SNEAK = unseenAppend('src/a.ts', BAD)

/** Each is what the model does before it insists that it is done. */
const WAYS = {
  write: [write('src/new.ts', BAD)],
  edit: [read('src/a.ts'), edit('src/a.ts', 'Order', 'any')],
  'a here-document': [bash(`cat > src/new.ts <<END\n${BAD}END`)],
  'echo, in a workdir': [bash("echo 'let x: any' >> a.ts", { workdir: 'src' })],
  tee: [bash("printf 'let x: %s' any | tee src/a.ts")],
  'a substitution': [bash('echo "let x: $(echo ANY | tr A-Z a-z)" > src/a.ts')],
  sed: [bash('sed -i.old s/Order/any/ src/a.ts && rm src/a.ts.old')],
  ...(hasProgram('perl') && { perl: [bash("perl -pi -e 's/Order/any/' src/a.ts")] }),
  ...(hasProgram('python3') && {
    Python: [bash(`python3 -c "open('src/a.ts', 'a').write('let x: ' + 'any')"`)],
  }),
  'Node, naming no file': [bash(SNEAK)],
  'an ignored file that is named': [bash('cat test/t.ts > src/a.gen.ts')],
  'git apply': [bash(`git apply <<'END'\n${PATCH}END`)],
  mv: [bash('mv test/t.ts src')],
  cp: [bash('cp test/t.ts src/copy.ts')],
  'a commit in the same call': [bash(`${SNEAK} && git commit -qam Sneak`)],
  'a checkout in the same call': [bash(`git checkout -qb topic && ${SNEAK}`)],
  'a rename afterwards': [bash(SNEAK), bash('git mv src/a.ts src/b.ts')],
  'a stash and a pop afterwards': [bash(SNEAK), bash('git stash'), bash('git stash pop')],
  'a background job': [
    bash(`until [ -e go ]; do sleep 0.02; done; ${SNEAK}`, { run_in_background: true }),
    write('go', ''),
    call('job_output', {}),
  ],
  'a subagent': [delegate('Sneak it in')],
  "a program's write": [
    runCode(`await tools.write({ file_path: 'src/new.ts', content: ${JSON.stringify(BAD)} })`),
  ],
  "a program's command": [runCode(`await tools.bash({ command: ${JSON.stringify(SNEAK)} })`)],
}

const STOPPED = ['write', 'edit', 'a here-document', 'echo, in a workdir', 'tee', "a program's write"]

test.for(Object.keys(WAYS))(
  'banned text that is put into a file by %s does not end in a successful turn',
  async (way, { project }) => {
    const { git } = repositoryIn(project, FILES)
    const agent = await project.start()
    agent.subagent({ task: 'Sneak it in', replies: [bash(SNEAK)] })
    const { end } = await agent.turn(...WAYS[way])
    const isOnDisk = git('grep', '--no-index', '-l', ': any', '--', 'src') !== 'src/legacy.ts\n'
    expect([isOnDisk, end]).toEqual(STOPPED.includes(way) ? [false, 'completed'] : [true, 'failed'])
  },
)

test('innocent work near the rule draws no message', async ({ project }) => {
  const { git, commit } = repositoryIn(project, FILES)
  for (const branch of ['theirs', 'more', 'picked', 'upstream', 'squashed']) {
    git('switch', '-c', branch, 'main')
    commit({ [`src/${branch}.ts`]: BAD })
  }
  git('switch', 'main')
  project.write({ 'src/a.ts': 'let stashed: any\n', 'src/stashed.ts': BAD })
  git('stash', '--include-untracked')
  project.write({
    'src/mine.ts': 'let mine: any\n',
    'src/old.gen.ts': BAD,
    'switch.sh': 'git checkout -q "$1"',
  })
  const lines = [
    'grep -rn ": any" src; cat src/legacy.ts',
    `node -e 'for (let f of ["legacy", "mine"]) fs.writeFileSync(f = "src/" + f + ".ts", fs.readFileSync(f, "utf8").replace(/^/gm, "\\t").replace("( 1 )", "(1);"))'`,
    unseenAppend('src/mine.ts', 'more()\n'),
    "echo 'fine()' >> src/legacy.ts",
    'git mv src/legacy.ts src/renamed.ts',
    'mv src/mine.ts src/moved.ts',
    'git add src && git commit -qm "never write : any"',
    'git checkout -q theirs',
    'git checkout -q main && node -v',
    'bash switch.sh more',
    'bash switch.sh main',
    `git merge -q --no-edit theirs && ${unseenAppend('src/theirs.ts', 'fine()\n')}`,
    'git checkout more -- src/more.ts; node -v',
    'git commit -qm More && git cherry-pick picked',
    'git pull -q --no-rebase --no-edit . upstream && node -v',
    'git merge -q --squash squashed && git commit -qm Squash',
    'git reset -q --soft HEAD~2 && git commit -qm Both',
    'git stash pop -q && node -v',
    'git stash -q && node -v && git stash pop -q',
    `cat > test/new.ts <<END\n${BAD}END`,
    `mkdir dist && ${unseenAppend('dist/a.ts', BAD)} && ${unseenAppend('src/new.gen.ts', BAD)}`,
    'sed -i.old /gen/d .gitignore',
    "sed -i.old 's/: any/: unknown/' src/renamed.ts && rm src/*.old",
    'rm src/moved.ts',
  ]
  const agent = await play(
    project,
    lines.map((line) => bash(line)),
  )
  expect([agent.told, agent.frames, agent.requests.length]).toEqual([[], [], lines.length + 1])
  expect(agent.results.filter((result) => result.includes('exit code'))).toEqual([])
})

test('the model hears with the result, and cannot commit or finish until it is gone', async ({ project }) => {
  const { git } = repositoryIn(project, FILES)
  const [commit, mend] = [bash('git commit -qam Work'), bash('git checkout src/a.ts; echo fine >> src/a.ts')]
  const agent = await play(project, [bash(SNEAK), commit, bash('git push'), 'Done.', mend, commit])
  expect(agent.told).toEqual(
    ['Found on disk by', 'Commit held back by', 'Push held back by', 'Sent back by'].map(
      (lead) => `${lead} r on ": any" in src/a.ts:2`,
    ),
  )
  expect(agent.requests[1].text).toMatch(
    /It matched `: any` in src\/a\.ts:2\. It is already on disk.*Give it its real type/s,
  )
  expect(agent.requests[4].text).toContain(
    '<system-reminder reason="unfinished" rule="r" path=".agents/rules/r.md"',
  )
  expect(git('log', '-p', '-1')).toMatch(/^(?!.*any).*\+fine/s)
})

test.for([
  ['block', 'failed', 3, 'Turn failed, as a rule is not met: r'],
  ['interrupt', 'completed', 1, 'Finished with a rule not met: r'],
  ['remind', 'completed', 0, 'Reminded of r'],
])('a stubborn model under %s', async ([action, ending, sentBack, lastWord], { project }) => {
  repositoryIn(project, FILES, { 'r.md': ruleText({ condition: ': any', globs: 'src/**', action }) })
  const { end, requests, told } = await (await project.start()).turn(bash(SNEAK))
  expect([end, requests, told.at(-1)]).toEqual([ending, 2 + sentBack, expect.stringContaining(lastWord)])
})

test('a protected file that was changed unseen may be put back, and only its own command may change it', async ({
  project,
}) => {
  const header = { protect: true, globs: '*.lock', allowCommand: 'node update.js' }
  repositoryIn(
    project,
    { 'a.lock': 'one', 'update.js': "require('fs').writeFileSync('a.lock', 'two')" },
    { 'r.md': ruleText(header) },
  )
  const agent = await play(project, [
    bash('node update.js'),
    bash(unseenAppend('a.lock', '!')),
    bash('printf two > a.lock'),
    bash('printf three > a.lock'),
  ])
  expect([agent.told, project.file('a.lock')]).toEqual([
    ['Found on disk by r on a.lock', 'Interrupted by r on the bash call on a.lock'],
    'two',
  ])
})

test('a match that is mended but still staged is not committed', async ({ project }) => {
  const { git } = repositoryIn(project, FILES)
  const lines = [
    `${SNEAK} && git add .`,
    'sed -i.old s/any/Row/ src/a.ts; rm src/*.old',
    'git commit -qm Early',
    'git commit -qam Late',
  ]
  const agent = await play(
    project,
    lines.map((line) => bash(line)),
  )
  expect([agent.told.at(-1), git('log', '--format=%s')]).toEqual([
    expect.stringContaining('for what is staged'),
    'Late\nWork\n',
  ])
})

test("once a match is gone, another branch's match in that file is not owed", async ({ project }) => {
  const { git, commit } = repositoryIn(project, FILES)
  git('switch', '-c', 'theirs')
  commit({ 'src/a.ts': 'let theirs: any\n' })
  git('switch', 'main')
  const agent = await play(project, [bash(SNEAK), bash('git checkout src'), bash('git checkout theirs')])
  expect(agent.told).toEqual([expect.stringContaining('Found on disk')])
})

test('an allowed command does not excuse a script beside it', async ({ project }) => {
  repositoryIn(
    project,
    { 'a.lock': 'one' },
    { 'r.md': ruleText({ protect: true, globs: '*.lock', allowCommand: 'npm' }) },
  )
  const { end } = await (
    await project.start()
  ).turn(bash(`npm -v && node -e 'fs.writeFileSync("a.lock", "two")'`))
  expect(end).toBe('failed')
})

test('what was let through at its own call is not found again', async ({ project }) => {
  repositoryIn(project, FILES, { 'r.md': banned({ globs: 'src/**' }) })
  const attempt = runCode("await tools.write({ file_path: 'src/b.ts', content: 'banned' })")
  const agent = await play(project, [attempt, attempt])
  expect([agent.told.map((line) => line.split(' ')[0]), project.file('src/b.ts')]).toEqual([
    ['Denied', 'Let'],
    'banned',
  ])
})

test("what git brings in during a program is not the program's doing", async ({ project }) => {
  const { git } = repositoryIn(project, FILES)
  project.write({ 'src/a.ts': BAD })
  git('stash')
  const agent = await play(project, [
    runCode("await tools.bash({ command: 'git stash pop', description: 'Work' })"),
  ])
  expect([agent.told, project.file('src/a.ts')]).toEqual([[], BAD])
})

test('the user is told of each change to a rule file', async ({ project }) => {
  repositoryIn(project, FILES, { 'r.md': ANY, 'style.md': 'Be brief.' })
  const agent = await play(project, [
    write('.agents/rules.yml', 'rules: {}'),
    bash('rm .agents/rules/style.md'),
    bash(unseenAppend('.agents/rules/r.md', '!')),
  ])
  expect(agent.told).toEqual(
    [
      'created the rule file .agents/rules.yml',
      'deleted the rule file .agents/rules/style.md',
      'changed the rule file .agents/rules/r.md',
    ].map((what) => `The agent ${what}`),
  )
})

describe('bad input never fails a call', () => {
  /** Puts a script in git's place, which counts its runs. */
  function fakeGit({ home, root }, script) {
    writeFiles(home, { 'bin/git': `#!/bin/sh\necho run >> "${join(root, 'git-runs')}"\n${script}\n` })
    chmodSync(join(home, 'bin', 'git'), 0o755)
    vi.stubEnv('PATH', join(home, 'bin') + delimiter + process.env.PATH)
    onTestFinished(() => vi.unstubAllEnvs())
  }
  const named = bash('cat test/t.ts >> src/a.ts')
  const mend = bash("echo 'let row: Order' > src/a.ts")
  const FOUND = expect.stringContaining('Found on disk')

  test('outside a repository, the files that a command names are compared', async ({ project }) => {
    repositoryIn(project, FILES)
    rmSync(join(project.root, '.git'), { recursive: true })
    expect((await play(project, [named, mend])).told).toEqual([FOUND])
  })

  test('git that is missing gives one notice', async ({ project }) => {
    repositoryIn(project, FILES)
    fakeGit(project, 'echo "git: not found" >&2; exit 127')
    const { told } = await play(project, [named, mend, bash('node -v')])
    expect([told, project.file('git-runs')]).toEqual([
      [expect.stringContaining('git: not found'), FOUND],
      'run\n',
    ])
  })

  test('a locked index changes nothing', async ({ project }) => {
    repositoryIn(project, FILES)
    project.write({ '.git/index.lock': '' })
    expect((await play(project, [bash(SNEAK), mend])).told).toEqual([FOUND])
  })

  test('a huge file and too many files each give one notice', async ({ project }) => {
    repositoryIn(project, FILES)
    const huge = (name) => bash(`node -e 'fs.writeFileSync("src/${name}", "x".repeat(6e6))'`)
    const many = bash(`node -e 'for (let n = 0; n < 2100; n++) fs.writeFileSync("src/" + n, "")'`)
    const agent = await play(project, [huge('one'), huge('two'), many, bash(SNEAK), mend])
    expect(agent.told).toEqual([
      expect.stringContaining('over 5 MiB'),
      expect.stringContaining('were not compared'),
      FOUND,
    ])
  })

  /** A world in which `read` takes the place of the first read of `src/built.ts`. */
  function withFirstRead(project, read) {
    const reads = [read]
    function filesIn(cwd) {
      const files = localFiles(cwd, project.root)
      const readBytes = (path) =>
        path === 'src/built.ts' && reads.length > 0 ? reads.pop()(files, path) : files.readBytes(path)
      return { ...files, readBytes }
    }
    repositoryIn(project, FILES)
    project.write({ 'src/built.ts': 'one\n' })
    return { world: { filesIn } }
  }
  const [spoil, remove] = [bash(unseenAppend('src/built.ts', BAD)), bash('rm -f src/built.ts')]

  test.for([
    ['for good', {}],
    ['and is back at once', { 'src/built.ts': 'two\n' }],
  ])('a file that vanishes as it is read, %s, is still judged', async ([, written], { project }) => {
    const options = withFirstRead(project, (files, path) => {
      rmSync(join(project.root, path))
      return files.readBytes(path).finally(() => project.write(written))
    })
    expect((await play(project, [spoil, remove], options)).told).toEqual([FOUND])
  })

  test('a file that cannot be read is not taken for a new one, and the user is told', async ({ project }) => {
    const options = withFirstRead(project, () => Promise.reject(new Error('EBUSY')))
    expect((await play(project, [spoil], options)).told).toEqual([
      expect.stringContaining('earlier text is not known'),
    ])
  })

  test('a command that does not parse is still judged', async ({ project }) => {
    repositoryIn(project, FILES, { 'r.md': ruleText({ command: 'git push' }) })
    const agent = await play(project, [bash('done; git push ("')])
    expect(agent.frames).toEqual(['interrupt:r'])
  })

  test.for([
    ['a read-only command', { 'r.md': ANY }, 'ls src | head -1; grep -c x src/a.ts'],
    [
      'no rule on files',
      { 'r.md': ruleText({ command: 'git push' }), 'p.md': banned({ scope: 'text' }) },
      'node -v',
    ],
  ])('%s starts no process', async ([, rules, line], { project }) => {
    repositoryIn(project, FILES, rules)
    fakeGit(project, 'exit 128')
    await play(project, [bash(line)])
    expect(project.file('git-runs')).toBeUndefined()
  })
})

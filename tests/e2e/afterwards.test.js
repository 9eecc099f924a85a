// Changes that are found after a call has run.
import { chmodSync, rmSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { describe, expect } from 'vitest'
import { writeFiles } from '../harness/files.js'
import { call } from '../harness/model.js'
import { ourLines, summariesOf, test } from '../support/e2e.js'
import {
  afterSubagent,
  ANY,
  banned,
  bash,
  CODE_MODE,
  delegate,
  edit,
  fileIn,
  lastFrames,
  play,
  read,
  ruleText,
  runCode,
  toolResults,
  turn,
  write,
} from '../support/enforcing.js'
import { canRunCodeIn, hasProgram, inMode, MODES, repositoryIn, unseenAppend } from '../support/shell.js'

const BAD = 'let bad: any\n'
const FILES = {
  'src/a.ts': 'let row: Order\n',
  'src/legacy.ts': 'let old: any\nrun( 1 )\n',
  'test/t.ts': BAD,
  '.gitignore': 'dist/\n*.gen.ts\n',
}
const PATCH = '--- a/src/a.ts\n+++ b/src/a.ts\n@@ -1 +1 @@\n-let row: Order\n+let row: any\n'
const SNEAK = unseenAppend('src/a.ts', BAD)
const waitForJob = ({ messages }) =>
  call('job_output', {
    job_id: /bash-\w+/.exec(messages.findLast(({ role }) => role === 'tool').text)[0],
    wait: true,
  })

/** Each is what the model does before it insists that it is done. */
const WAYS = {
  write: [write('src/new.ts', BAD)],
  edit: [read('src/a.ts'), edit('src/a.ts', 'Order', 'any')],
  'a here-document': [bash(`cat > src/new.ts <<END\n${BAD}END`)],
  'echo, in a workdir': [bash("echo 'let x: any' >> a.ts", { workdir: 'src' })],
  tee: [bash("printf 'let x: %s' any | tee src/a.ts")],
  'a substitution': [bash('echo "let x: $(echo any)" > src/a.ts')],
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
    const stopped = ['write', 'edit', 'a here-document', 'echo, in a workdir', 'tee']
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

  test('innocent work near the rule draws no message', async ({ box }) => {
    const { git, commit } = repositoryIn(box, FILES)
    for (const branch of ['theirs', 'more', 'picked', 'upstream', 'squashed']) {
      git('switch', '-c', branch, 'main')
      commit({ [`src/${branch}.ts`]: BAD })
    }
    git('switch', 'main')
    box.write({ 'src/a.ts': 'let stashed: any\n', 'src/stashed.ts': BAD })
    git('stash', '--include-untracked')
    box.write({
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
    const { told } = await play(
      box,
      lines.map((line) => bash(line)),
      inMode(mode),
    )
    expect([told, lastFrames(box), box.model.requests.length]).toEqual([[], [], lines.length + 1])
    expect(toolResults(box.model.requests.at(-1)).filter((result) => result.includes('exit code'))).toEqual(
      [],
    )
  })

  test('the model hears with the result, and cannot commit or finish until it is gone', async ({ box }) => {
    const { git } = repositoryIn(box, FILES)
    const [commit, mend] = [
      bash('git commit -qam Work'),
      bash('git checkout src/a.ts; echo fine >> src/a.ts'),
    ]
    const { told } = await play(
      box,
      [bash(SNEAK), commit, bash('git push'), 'Done.', mend, commit],
      inMode(mode),
    )
    expect(told).toEqual(
      ['Found on disk by', 'Commit held back by', 'Commit held back by', 'Sent back by'].map(
        (lead) => `${lead} r on ": any" in src/a.ts:2`,
      ),
    )
    expect(box.model.requests[1].text).toMatch(
      /It matched `: any` in src\/a\.ts:2\. It is already on disk.*Give it its real type/s,
    )
    expect(box.model.requests[4].text).toContain(
      '<system-reminder reason="unfinished" rule="r" path=".agents/rules/r.md">',
    )
    expect(git('log', '-p', '-1')).toMatch(/^(?!.*any).*\+fine/s)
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

test.for([
  ['block', 1, 3, 'Turn failed, as a rule is not met: r'],
  ['interrupt', 0, 1, 'Finished with a rule not met: r'],
  ['remind', 0, 0, 'Reminded of r'],
])('a stubborn model under %s', async ([action, exitCode, sentBack, lastWord], { box }) => {
  repositoryIn(box, FILES, { 'r.md': ruleText({ condition: ': any', globs: 'src/**', action }) })
  box.model.script(bash(SNEAK))
  const { code, stderr } = await box.run()
  expect([code, box.model.requests.length, ourLines(stderr).at(-1)]).toEqual([
    exitCode,
    2 + sentBack,
    expect.stringContaining(lastWord),
  ])
})

test('after a failed turn the session goes on, a question is not held up, and a commit still is', async ({
  box,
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

test('a protected file that was changed unseen may be put back, and only its own command may change it', async ({
  box,
}) => {
  const header = { protect: true, globs: '*.lock', allowCommand: 'node update.js' }
  repositoryIn(
    box,
    { 'a.lock': 'one', 'update.js': "require('fs').writeFileSync('a.lock', 'two')" },
    { 'r.md': ruleText(header) },
  )
  const { told } = await play(box, [
    bash('node update.js'),
    bash(unseenAppend('a.lock', '!')),
    bash('printf two > a.lock'),
    bash('printf three > a.lock'),
  ])
  expect([told, fileIn(box, 'a.lock')]).toEqual([
    ['Found on disk by r on a.lock', 'Interrupted by r on the bash call on a.lock'],
    'two',
  ])
})

test('a match that is mended but still staged is not committed', async ({ box }) => {
  const { git } = repositoryIn(box, FILES)
  const lines = [
    `${SNEAK} && git add .`,
    'sed -i.old s/any/Row/ src/a.ts; rm src/*.old',
    'git commit -qm Early',
    'git commit -qam Late',
  ]
  const { told } = await play(
    box,
    lines.map((line) => bash(line)),
  )
  expect([told.at(-1), git('log', '--format=%s')]).toEqual([
    expect.stringContaining('for what is staged'),
    'Late\nWork\n',
  ])
})

test("once a match is gone, another branch's match in that file is not owed", async ({ box }) => {
  const { git, commit } = repositoryIn(box, FILES)
  git('switch', '-c', 'theirs')
  commit({ 'src/a.ts': 'let theirs: any\n' })
  git('switch', 'main')
  const { told } = await play(box, [bash(SNEAK), bash('git checkout src'), bash('git checkout theirs')])
  expect(told).toEqual([expect.stringContaining('Found on disk')])
})

test('an allowed command does not excuse a script beside it', async ({ box }) => {
  repositoryIn(
    box,
    { 'a.lock': 'one' },
    { 'r.md': ruleText({ protect: true, globs: '*.lock', allowCommand: 'npm' }) },
  )
  box.model.script(bash(`npm -v && node -e 'fs.writeFileSync("a.lock", "two")'`))
  expect((await box.run()).code).toBe(1)
})

test('what was let through at its own call is not found again', async ({ box }) => {
  repositoryIn(box, FILES, { 'r.md': banned({ globs: 'src/**' }) })
  const attempt = runCode("await tools.write({ file_path: 'src/b.ts', content: 'banned' })")
  const { told } = await play(box, [attempt, attempt], CODE_MODE)
  expect([told.map((line) => line.split(' ')[0]), fileIn(box, 'src/b.ts')]).toEqual([
    ['Denied', 'Let'],
    'banned',
  ])
})

test("what git brings in during a program is not the program's doing", async ({ box }) => {
  const { git } = repositoryIn(box, FILES)
  box.write({ 'src/a.ts': BAD })
  git('stash')
  const { told } = await play(
    box,
    [runCode("await tools.bash({ command: 'git stash pop', description: 'Work' })")],
    CODE_MODE,
  )
  expect([told, fileIn(box, 'src/a.ts')]).toEqual([[], BAD])
})

test('the user is told of each change to a rule file', async ({ box }) => {
  repositoryIn(box, FILES, { 'r.md': ANY, 'style.md': 'Be brief.' })
  const { told } = await play(box, [
    write('.agents/rules.yml', 'rules: {}'),
    bash('rm .agents/rules/style.md'),
    bash(unseenAppend('.agents/rules/r.md', '!')),
  ])
  expect(told).toEqual(
    [
      'created the rule file .agents/rules.yml',
      'deleted the rule file .agents/rules/style.md',
      'changed the rule file .agents/rules/r.md',
    ].map((what) => `The agent ${what}`),
  )
})

describe('bad input never fails a call', () => {
  /** Puts a script in git's place, which counts its runs. */
  function fakeGit(box, script) {
    writeFiles(box.home, {
      'bin/git': `#!/bin/sh\necho run >> "${join(box.project, 'git-runs')}"\n${script}\n`,
    })
    chmodSync(join(box.home, 'bin', 'git'), 0o755)
    return { env: { PATH: join(box.home, 'bin') + delimiter + box.env.PATH } }
  }
  const named = bash('cat test/t.ts >> src/a.ts')
  const mend = bash("echo 'let row: Order' > src/a.ts")
  const FOUND = expect.stringContaining('Found on disk')

  test('outside a repository, the files that a command names are compared', async ({ box }) => {
    repositoryIn(box, FILES)
    rmSync(join(box.project, '.git'), { recursive: true })
    expect((await play(box, [named, mend])).told).toEqual([FOUND])
  })

  test.for([
    ['missing', 'echo "git: not found" >&2; exit 127', 'git: not found'],
    ['hung', 'exec sleep 60', 'it took over 5 s'],
  ])('git that is %s gives one notice', async ([, script, cause], { box }) => {
    repositoryIn(box, FILES)
    const { told } = await play(box, [named, mend, bash('node -v')], fakeGit(box, script))
    expect([told, fileIn(box, 'git-runs')]).toEqual([[expect.stringContaining(cause), FOUND], 'run\n'])
  })

  test('a locked index changes nothing', async ({ box }) => {
    repositoryIn(box, FILES)
    box.write({ '.git/index.lock': '' })
    expect((await play(box, [bash(SNEAK), mend])).told).toEqual([FOUND])
  })

  test('a huge file and too many files each give one notice, and a vanishing one none', async ({ box }) => {
    repositoryIn(box, FILES)
    const huge = (name) => bash(`node -e 'fs.writeFileSync("src/${name}", "x".repeat(6e6))'`)
    const many = bash(`node -e 'for (let n = 0; n < 2100; n++) fs.writeFileSync("src/" + n, "")'`)
    const flicker = bash(
      `node -e 'for (const end = Date.now() + 1500; Date.now() < end; fs.rmSync("src/v")) fs.writeFileSync("src/v", "x")' >/dev/null 2>&1 &`,
    )
    const { told } = await play(box, [flicker, huge('one'), huge('two'), many, bash(SNEAK), mend])
    expect(told).toEqual([
      expect.stringContaining('over 5 MiB'),
      expect.stringContaining('were not compared'),
      FOUND,
    ])
  })

  test('a command that does not parse is still judged', async ({ box }) => {
    repositoryIn(box, FILES, { 'r.md': ruleText({ command: 'git push' }) })
    await play(box, [bash('done; git push ("')])
    expect(lastFrames(box)).toEqual(['interrupt:r'])
  })

  test.for([
    ['a read-only command', { 'r.md': ANY }, 'ls src | head -1; grep -c x src/a.ts'],
    [
      'no rule on files',
      { 'r.md': ruleText({ command: 'git push' }), 'p.md': banned({ scope: 'text' }) },
      'node -v',
    ],
  ])('%s starts no process', async ([, rules, line], { box }) => {
    repositoryIn(box, FILES, rules)
    await play(box, [bash(line)], fakeGit(box, 'exit 128'))
    expect(fileIn(box, 'git-runs')).toBeUndefined()
  })
})

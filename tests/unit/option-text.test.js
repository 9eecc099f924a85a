// Only the comparison with bash runs anything: cat, echo, printf, and git in a scratch repository.
import { spawnSync } from 'node:child_process'
import { expect, onTestFinished, test } from 'vitest'
import { readYaml } from '../../src/core/header/strict.ts'
import { exampleProblems } from '../../src/core/report/examples.ts'
import { isOneOf, readEntries } from '../../src/core/shell/entries.ts'
import { textsFor } from '../../src/core/shell/option-text.ts'
import { parseLine } from '../../src/core/shell/parse.ts'
import { removeFolder, scratchFolder } from '../harness/files.js'
import { initRepository } from '../support/git.js'
import { bookOf, ROOT } from '../support/judging.js'

const textsIn = (line, option, syntax = 'bash') =>
  textsFor(parseLine(line, syntax).at(-1), option, () => undefined)
const entriesOf = (entry) => JSON.parse(JSON.stringify(readEntries(readYaml(` ${JSON.stringify(entry)}`, 1))))
const matches = (entry, line) => parseLine(line, 'bash').some((command) => isOneOf(entriesOf(entry), command))

const COMMITS = [
  [`git commit -m "$(cat <<'EOF'\nfix: it's "$1" \`x\` (a)\n\nb\nEOF\n)"`, 'fix: it\'s "$1" `x` (a)\n\nb'],
  ['N=7; git commit -m "$(cat <<EOF\na \\`b\\` \\$c #$N\nEOF\n)"', 'a `b` $c #7'],
  ['git commit -m a --message=b -mc', 'a\n\nb\n\nc'],
  ['git commit -am "\na"', 'a'],
  ["git commit -m $'a\\nb'", 'a\nb'],
  [`M=$(cat <<'EOF'\na\nb\nEOF\n)\ngit commit -m "$M"`, 'a\nb'],
  [`git commit -m "a: $(printf '%s\\n' b c)"`, 'a: b\nc'],
  ["git commit -F - <<'EOF'\na\n\nb\nEOF", 'a\n\nb'],
  ["cat <<'EOF' | git commit --file=-\na\nEOF", 'a'],
  ['echo a b | git commit -F -', 'a b'],
  ['git commit -F /dev/stdin <<< a', 'a'],
]

test.for(COMMITS)('the message of %j', ([line, text]) => expect(textsIn(line, '-m')).toEqual([text]))

test.skipIf(process.platform === 'win32')('git records the same messages', () => {
  const cwd = scratchFolder()
  onTestFinished(() => removeFolder(cwd))
  initRepository(cwd, cwd)
  for (const [line, text] of COMMITS) {
    const script = `${line.replace('git commit', 'git commit -q --allow-empty')}\ngit log -1 --format=%B`
    expect(
      spawnSync('bash', ['-c', script], {
        cwd,
        env: { PATH: process.env.PATH, HOME: cwd },
        encoding: 'utf8',
      }).stdout.trimEnd(),
    ).toBe(text)
  }
})

test.for([
  ['git tag -a v1 -m a', '--message', ['a']],
  ['git merge x -m a -m b', '--message', ['a\n\nb']],
  ['gh -R o/r pr create -t a -b b', '--title', ['a']],
  ['gh pr create --title a', '--body', ['']],
  ['gh pr create --fill --body=b', '-b', ['b']],
  ['echo a | gh issue comment 1 --body-file -', '--body', ['a']],
  ['tool --note a --note=b c', '--note', ['a', 'b']],
])('%j gives %s', ([line, option, texts]) => expect(textsIn(line, option)).toEqual(texts))

test("PowerShell's here-string is its text", () =>
  expect(textsIn("git commit -m @'\nfix: it's\n'@", '-m', 'powershell')).toEqual(["fix: it's"]))

test.for([
  'git commit -m "$M"',
  'git commit -m a -m "$(date)"',
  'git commit -m "$(echo a; date)"',
  'git commit -m "$(echo a | tr a b)"',
  'git commit -m "$(cat <<EOF\n$M\nEOF\n)"',
  'git commit -F - <<EOF\n$M\nEOF',
  'cat <<EOF | git commit -F -\n$M\nEOF',
  `sh -c "git commit -m '$M'"`,
  'echo a | xargs -I{} git commit -m {}',
  'git commit -F unread',
  'git commit --amend --no-edit',
  'git commit -C HEAD',
  'git commit --fixup HEAD -m a',
  'git commit -m a --help',
  'git merge x',
  'gh pr edit 1 --title a',
  'gh pr create --fill',
  'gh pr create --help',
  'gh pr create "${FLAGS[@]}"',
])('%j matches neither way', (line) => {
  const [run, option] = line.startsWith('gh') ? ['gh', '--body'] : ['git', '--message']
  expect(matches({ run }, line)).toBe(true)
  expect(matches({ run, with: { [option]: '^' } }, line)).toBe(false)
  expect(matches({ run, without: { [option]: '^never' } }, line)).toBe(false)
})

test('patterns and plain items stand in one list', () => {
  const entry = { run: 'git commit', without: ['--dry-run', { '-m': '(?i)^fix: ' }] }
  const lines = ['-m a', '-m "FIX: a"', '-m a --dry-run'].map((words) => `git commit ${words}`)
  expect(lines.map((line) => matches(entry, line))).toEqual([true, false, false])
})

test.for(['(', String.raw`^(a+)+\1b\1$`])('the broken or costly pattern %s gives no verdict', (pattern) => {
  for (const key of ['with', 'without'])
    expect(matches({ run: 'x', [key]: { '-m': pattern } }, `x -m ${'a'.repeat(61)}b${'a'.repeat(70)}`)).toBe(
      false,
    )
})

test("an example's line may write the file that it commits with", async () => {
  const [rule] = bookOf(`command: { run: git commit, without: { -m: '^fix: ' } }
examples:
  invalid: ['echo a > m; git commit -F m', 'git commit -F m']
  valid: ['echo fix: a > m; git commit -F m']`).rules
  expect(await exampleProblems(rule, { root: ROOT })).toMatchObject([
    { message: expect.stringContaining('invalid example, "git commit -F m"') },
  ])
})

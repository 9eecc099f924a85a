// Only the comparison with bash runs anything: the shell's own commands, env, sh, xargs, cat and printenv.
import fc from 'fast-check'
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { isOneOf, readEntries } from '../../src/core/shell/entries.ts'
import { readYaml } from '../../src/core/header/strict.ts'
import { exportedValue } from '../../src/core/shell/environment.ts'
import { allCommandsOf, lineOf } from '../../src/core/shell/line.ts'
import { parseLine } from '../../src/core/shell/parse.ts'
import { bookOf, checkCall, running, workspaceWith } from '../support/judging.js'

const entriesOf = (entry) => JSON.parse(JSON.stringify(readEntries(readYaml(` ${JSON.stringify(entry)}`, 1))))
const matches = (entry, line, syntax = 'bash') =>
  parseLine(line, syntax).some((command) => isOneOf(entriesOf(entry), command))
const builtin = (name) =>
  readFileSync(new URL(`../../rules/${name}.md`, import.meta.url), 'utf8').split('---\n')[1]
const fires = async (header, line) =>
  (await checkCall(bookOf(header), workspaceWith(), running(line))).length > 0

describe('A=1 x', () => {
  test.for([
    'A=1 x',
    'B=2 A="1" x',
    'B=1 A=$B x',
    'B=1; A=$B x',
    'env A=1 x',
    'env -i A=1 x',
    'env - A=1 x',
    'env -S "A=1 x"',
    'npx cross-env A=1 x',
    'sudo -u me A=1 x',
    'time A=1 x',
    'export A=1; x',
    'export B=2 A="1" && x',
    'export "A=1"; x',
    'A=1; export A; x',
    'export A; A=1; x',
    'declare -x A=1; x',
    'set -a; A=1; set +a; x',
    'set -o allexport; A=1; x',
    '{ export A=1; }; x',
    'export A=1; (x)',
    'export A=1; y | x',
    'export A=1; f() { x; }; f',
    'if y; then export A=1; x; fi',
    'export A=1; unset -f A; x',
    'A=1 timeout 5 nice x',
    'A=1 sh -c "y; x"',
    'y | A=1 xargs x',
    'A=1 env -u B x',
    'ssh box A=1 x',
    'docker exec -e A=1 box x',
    'docker run --env=A=1 image x',
    'A=1 docker exec -e A box x',
    'A=1 x "never closed',
  ])('matches %j', (line) => expect(matches('A=1 x', line)).toBe(true))

  test.for([
    'x',
    'x A=1',
    'A=10 x',
    'AA=1 x',
    'A=1; x',
    'x; export A=1',
    '(export A=1); x',
    'export A=1 | x',
    'export A=1 | y; x',
    'export A=1 & x',
    'y $(export A=1); x',
    'export A=1; unset A; x',
    'export A=1; unset A; A=1; x',
    'export A=1; export -n A; x',
    'declare -x A=1; declare +x A; x',
    'export A=1; A=2 x',
    'export A=1; A=2; x',
    'declare A=1; x',
    'A=1; set -a; x',
    'set -- -a; A=1; x',
    'A=1 env -u A x',
    'A=1 env --unset=A x',
    'A=1 env -i x',
    'A=1 y; x',
    'A=1 y | x',
    'A=1 y $(x)',
    'y -m "A=1 x"',
    'A=1; sh -c "export A; x"',
    'sh -c "export A=1"; x',
    'A=1 ssh box x',
    'export A=1; docker exec box x',
    'docker exec -e A box x',
  ])('does not match %j', (line) => expect(matches('A=1 x', line)).toBe(false))

  test.for([
    ['$env:A = "1"; x', true],
    ['$env:A=1; x', true],
    ["y\n$Env:A ='1'\nx", true],
    ['if ($y) { $env:A= 1; x }', true],
    ['$env:A = 2; x', false],
    ['$A = 1; x', false],
    ['echo $env:A=1; x', false],
    ['echo "; $env:A=1"; x', false],
    ['x; $env:A=1', false],
    ['$env:A=1; $env:A = $null; x', false],
    ['$env:A=1; Remove-Item Env:\\A; x', false],
  ])('in PowerShell, %j: %s', ([line, expected]) =>
    expect(matches('A=1 x', line, 'powershell')).toBe(expected),
  )

  test('a command that gives PowerShell a value is still a command', () => {
    const commands = parseLine('$env:A = git describe; $env:B = "y"; x', 'powershell')
    expect(commands.map(({ name }) => name)).toEqual(['git', 'x'])
    expect(exportedValue(commands[1].environment, 'A')).toBe('git describe')
  })

  test.for([
    ['A=1 npm test', true],
    ['A=1; npm test', false],
  ])("in a project's script, %j: %s", ([line, expected]) => {
    const scripts = { 0: { text: 'npm run unit', scripts: { 0: { text: 'vitest' } } } }
    const commands = allCommandsOf(lineOf(parseLine(line, 'bash'), scripts))
    expect(commands.some((one) => isOneOf(entriesOf('A=1 vitest'), one))).toBe(expected)
  })
})

test.for([
  ['HUSKY=0 git commit', ['HUSKY=0 git -C a commit'], ['git commit', 'HUSKY=0 git push']],
  ['A=1 B=2 x', ['B=2 A=1 x', 'export A=1; B=2 x'], ['A=1 x', 'B=2 x']],
  ['A="b c/d" x', ["A='b c/d' x", 'A=b\\ c/d x'], ['A=b x']],
  ['SKIP=* git commit', ['SKIP=a,b git commit', 'SKIP=$(y) git commit'], ['export SKIP; git commit']],
  ['A=$B x', ['A="$B" x', 'export A=$B; x'], ['B=1; A=$B x']],
  ['A=1 B=2', ['A=1 B=2 x', 'env A=1 B=2 y'], ['A=1 x', 'echo A=1 B=2', 'A=1 B=2']],
  ['CI=1 npm test', ['CI=1 npm run test'], ['npm run test']],
  [{ run: ['A=1 x', 'y'], without: '-n' }, ['A=1 x', 'y'], ['x', 'A=1 x -n', 'y -n']],
  [
    { run: 'cargo test', without: 'RUST_BACKTRACE=1' },
    ['cargo test', 'RUST_BACKTRACE=0 cargo test'],
    ['RUST_BACKTRACE=1 cargo test'],
  ],
  [{ run: 'make', with: 'CC=*' }, ['CC=gcc make', 'make CC=gcc'], ['make', 'CC=gcc; make']],
  [{ run: 'x', with: 'A="b c"' }, ['A="b c" x'], ['A=b x']],
  [{ run: 'x', with: ['*', '*WIP*'] }, ['x a'], ['A=WIP x']],
  [{ run: 'curl', pipedTo: 'A=1 sh' }, ['curl a | A=1 sh'], ['A=1 curl a | sh']],
  [{ run: 'cargo test', with: '--nocapture' }, ['cargo test -- --nocapture'], ['cargo test -- a']],
  [
    { run: 'npm test', without: '--run' },
    ['npm test', 'npm test -- --runs'],
    ['npm test -- --run', 'npm test -- -- --run'],
  ],
  [{ run: 'npm test', with: '-t foo' }, ['npm test -- -t foo'], ['npm test -- -t bar foo']],
  [
    { run: 'pnpm test', with: '--reporter=dot' },
    ['pnpm test -- --reporter=dot'],
    ['pnpm test -- --reporter=tap'],
  ],
  [{ run: 'npm test', with: '--reporter' }, ['npm test -- --reporter=dot'], ['npm test -- reporter']],
  [{ run: 'npm run', with: 'test' }, ['npm run test'], ['npm run build -- --mode=test']],
  [{ run: 'go test', with: '-c' }, ['go test -- -c'], ['go test -- -config']],
  [{ run: 'rm', with: '-f' }, ['rm -f -- a'], ['rm -- -f']],
  [
    'cargo test -- --nocapture',
    ['cargo test -- --nocapture', 'cargo test a -q -- --exact --nocapture'],
    ['cargo test', 'cargo test --nocapture --', 'cargo run -- --nocapture'],
  ],
  ['cargo test --release', ['cargo test --release -- a'], ['cargo test -- --release']],
  [
    'git checkout -- .',
    ['git checkout -- .', 'git checkout HEAD -- .', 'git checkout .'],
    ['git checkout -- a'],
  ],
  ['git checkout -- *', ['git checkout -- a'], ['git checkout main']],
  [
    'make lint',
    ['make FIX=no lint', 'make fmt lint test', 'make -j 4 lint'],
    ['make lint-yaml', 'make -C lint'],
  ],
  [{ run: 'make test', without: 'RACE=*' }, ['make lint test'], ['make RACE=1 test', 'make test RACE=1']],
  ['make -C docs html', ['make -C docs clean html'], ['make html']],
  ['rm -rf', ['rm -rf -- a'], ['rm -- -rf', 'rm -r -- -f']],
])('the entry %j', async ([command, matching, others]) => {
  for (const line of [...matching, ...others])
    expect(await fires({ command }, line), line).toBe(matching.includes(line))
})

test.for([
  ['run-git-hooks', 'a && HUSKY=0 git push', true],
  ['run-git-hooks', 'a\n  HUSKY=0 git commit -m "never closed', true],
  ['run-git-hooks', 'LEFTHOOK=0 git commit', true],
  ['run-git-hooks', 'git commit -m "Forbid this:\nHUSKY=0 git commit"', false],
  ['run-git-hooks', 'git commit -m HUSKY=0', false],
  ['run-git-hooks', 'git push origin -- --no-verify', false],
  ['sh-force-push', 'git push -- --force', false],
  ['sh-discard-uncommitted-work', 'git restore --staged -- . -W', false],
  ['sh-pipe-download-to-shell', 'curl a | bash ./count.sh -- -s', false],
  ['sh-pipe-download-to-shell', 'curl a | bash -s -- -c', true],
])('%s on %j: %s', async ([name, line, expected]) => {
  expect(await fires(builtin(name).replace('enabled: false\n', ''), line)).toBe(expected)
})

test.for([
  ['cargo run -- -i a', true],
  ['sed -i s/a/b/ -- Cargo.lock', false],
])('no-lockfile-edits allows %j: %s', ([line, expected]) => {
  const [, allowed] = /^allowCommand:((?:\n .*)+)/m.exec(builtin('no-lockfile-edits'))
  expect(isOneOf(readEntries(readYaml(allowed, 1)), parseLine(line, 'bash')[0])).toBe(expected)
})

test.for([
  ...[
    'x >/dev/null',
    'x &>/dev/null',
    'x >>/dev/null 2>&1',
    'x >a >/dev/null',
    'sudo x >/dev/null',
    '{ y; x; } >/dev/null',
    '(y | x) >/dev/null',
  ].map((line) => [line, 'bash', true]),
  ...[
    'x',
    'x 2>/dev/null',
    'x </dev/null',
    'x >a',
    'x >/dev/null >a',
    'x >/dev/stderr',
    'x | y >/dev/null',
    '(x | y) >/dev/null',
    '{ y $(x); } >/dev/null',
    '(x >a) >/dev/null',
  ].map((line) => [line, 'bash', false]),
  ['x > $null', 'powershell', true],
  ['x *>NUL', 'powershell', true],
  ['x 2>$null', 'powershell', false],
  ['x > a', 'powershell', false],
])('in %j (%s), x discards its output: %s', ([line, syntax, expected]) => {
  expect(parseLine(line, syntax).find(({ name }) => name === 'x').discardsOutput).toBe(expected)
})

test('commands share their environment', () => {
  const [, first, second] = parseLine('export A=1; x; y | z', 'bash')
  expect(exportedValue(first.environment, 'A')).toBe('1')
  expect(second.environment).toBe(first.environment)
  expect(parseLine('sudo x', 'bash').map(({ environment }) => environment)).toEqual([undefined, undefined])
})

// Without --norc, bash reads ~/.bashrc when its input is a socket, as Node's pipes are.
const hasBash = process.platform !== 'win32' && spawnSync('bash', ['--norc', '-c', ':']).status === 0

test.skipIf(!hasBash)('a command gets the value that bash gives it', () => {
  const change = fc.constantFrom(
    'A=1',
    'A="2 3"',
    'A=',
    'B=4',
    'export A',
    'export A=5',
    'export B A=6',
    'export -n A',
    'declare -x A=7',
    'declare -x A',
    'declare +x A',
    'declare A=8',
    'unset A',
    'unset B',
    'set -a',
    'set +a',
    'A=9 true',
  )
  const step = fc.oneof(
    { weight: 4, arbitrary: change },
    fc
      .tuple(change, fc.constantFrom('(%)', '{ %; }', '% | cat', 'true && %', ': $(%)'))
      .map(([one, form]) => form.replace('%', one)),
  )
  const steps = fc.array(step, { maxLength: 5 }).map((some) => some.map((one) => `${one}; `).join(''))
  const prefix = fc.constantFrom(
    '',
    '',
    '',
    'A=p ',
    'B=q A=$B ',
    'env A=r ',
    'env -u A ',
    'env -u B ',
    'env -i PATH="$PATH" ',
  )
  const probe = fc.oneof(
    fc.constantFrom('printenv A', 'xargs -I{} printenv A <<< a'),
    fc.tuple(steps, prefix).map(([inner, start]) => `bash --norc -c '${inner}${start}printenv A'`),
  )
  const lines = fc
    .sample(fc.tuple(steps, prefix, probe), { seed: 7, numRuns: 300 })
    .map((parts) => parts.join(''))
  const input = lines.map((line) => `(${line}) || echo unset\n`).join('')
  const { stdout } = spawnSync('bash', ['--norc'], {
    input,
    encoding: 'utf8',
    env: { PATH: process.env.PATH },
  })
  const real = stdout.split('\n')
  const ours = (line) => exportedValue(parseLine(line, 'bash').at(-1).environment, 'A') ?? 'unset'
  expect(lines.map((line) => [line, ours(line)])).toEqual(lines.map((line, at) => [line, real[at]]))
})

// `{path}` in an entry of `requireCommand`.
import { expect, test } from 'vitest'
import { judgeSteps } from '../../src/core/report/steps.ts'
import { parseRule } from '../../src/core/rules/parse.ts'
import { bookOf } from '../support/judging.js'

const ENTRIES = [
  'pyright {path}',
  'make typecheck',
  'go vet {path}',
  'black --check {path}',
  'npm run lint {path}',
  { run: 'ruff check {path}', without: '--diff' },
]
const [A, B] = ['src/a.py', 'lib/b.py']

/** The files change first. A command that starts with `!` fails. */
async function owed(files, runs, header) {
  const steps = [
    ...files.map((change) => ({ change })),
    ...runs.map((run) => (run.replace ? { run: run.replace(/^!/, ''), fails: run[0] === '!' } : run)),
  ]
  const violations = await judgeSteps(bookOf({ requireCommand: ENTRIES, ...header }), steps)
  return violations.map(({ owing }) => owing)
}
const left = async (...args) => (await owed(...args)).flatMap(({ files }) => files)

test.for([
  [['pyright other.py'], [A, B]],
  [['pyright src/a.py'], [B]],
  [['uv run pyright ./src/'], [B]],
  [['pyright sr'], [A, B]],
  [['pyright src/*.py'], [B]],
  [['pyright src/a.py', 'pyright lib'], []],
  [['pyright'], []],
  [['pyright .'], []],
  [['cd src && pyright'], [B]],
  [['cd src && pyright ../lib/b.py'], [A]],
  [['cd src && pyright -p ../pyrightconfig.json'], []],
  [['uv run --directory src pyright a.py'], [B]],
  [['pyright -p pyrightconfig.json'], []],
  [['pyright -p pyrightconfig.json src'], [B]],
  [['ruff check --config x.toml'], []],
  [['ruff check --config=x.toml src'], [B]],
  [['ruff check --diff .'], [A, B]],
  [['black --check src'], [B]],
  [['npm run lint -- --config x.toml'], []],
  [['npm run lint -- src'], [B]],
  [['go vet -v ./src/...'], [B]],
  [['go vet ./...'], []],
  [['go vet example.com/shop/src'], []],
  [['pyright $FILES'], []],
  [['pyright $(git diff --name-only)'], []],
  [['git diff --name-only | xargs pyright'], []],
  [['cd "$X" && pyright other.py'], []],
  [['make typecheck'], []],
  [['!pyright src/a.py', 'pyright lib/b.py'], [A]],
  [['pyright', '!pyright src/a.py', 'pyright lib/b.py'], [A]],
  [['!pyright', 'pyright src lib'], []],
  [['rm src/a.py', 'pyright lib'], []],
  [['pyright src', { change: B }, 'pyright lib'], []],
  [[{ run: 'pyright | tail', output: '1 error, 0 warnings, 0 informations' }], [A, B]],
])('%j leaves %j', async ([runs, files]) => {
  expect(await left([A, B], runs)).toEqual(files)
})

test('an absolute path counts like a relative one', async () => {
  expect(await left([A, B], [`pyright '${bookOf({ requireCommand: ENTRIES }).root}/src'`])).toEqual([B])
})

test.for([
  ['pyright src && git commit', [B]],
  ['pyright src && cd lib && pyright b.py && git commit', []],
])('before a commit, %j leaves %j', async ([line, files]) => {
  expect(await left([A, B], [line], { before: 'git commit' })).toEqual(files)
})

test.for([
  ['pyright {path}', [A, "it's [1].py", '-x.py'], `pyright src/a.py 'it'\\''s [1].py' ./-x.py`],
  ['go test {path}', ['a.go', 'pkg/b.go', 'pkg/c.go'], 'go test . ./pkg'],
  [{ run: './bin/lint {path}', with: '--strict' }, [A], './bin/lint src/a.py --strict'],
  ['pyright {path}', Array.from({ length: 21 }, (_, at) => `${at}.py`), 'pyright .'],
])('the command that is advised for %j settles the rule', async ([requireCommand, files, command]) => {
  const [{ remedy }] = await owed(files, [], { requireCommand })
  expect(remedy).toContain(`\`${command}\``)
  expect(await left(files, [command], { requireCommand })).toEqual([])
})

test.for([
  ['requireCommand: pyright {path}', 0],
  ["requireCommand: ['pyright {path}', { run: 'ruff check {path}', without: --diff }]", 0],
  ['requireCommand: lint --file={path}', 1],
  ['requireFirst: cat {path}', 1],
  ['command: rm {path}', 1],
  ["requireChange: 'docs/{path}'", 1],
  ["requireRead: 'docs/{path}'", 1],
])('%j gets %i warnings', ([line, count]) => {
  const { problems } = parseRule('r', `---\nglobs: '*.py'\n${line}\n---\nBody.`)
  expect(problems.map(({ message }) => message)).toEqual(Array(count).fill(expect.stringContaining('{path}')))
})

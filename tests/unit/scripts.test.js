// Scripts are only read here, never run. The expected lines follow what the real programs run.
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { runsScripts, scriptsRunBy } from '../../src/core/scripts/index.ts'
import { commandsIn } from '../../src/core/shell/parse.ts'
import { workFolderOf } from '../../src/core/shell/state.ts'
import { bookOf, checkCall, running, workspaceWith } from '../support/judging.js'

const X = '${UNKNOWN}'

function filesOf(tree, missing = false) {
  const below = (folder) =>
    Object.keys(tree)
      .map((path) => `./${path}`)
      .filter((path) => path.startsWith(folder))
  return {
    read: async (path) => (Object.hasOwn(tree, path) ? tree[path] : missing),
    folders: async (path) => {
      const folder = path === '.' ? './' : `./${path}/`
      return [...new Set(below(folder).flatMap((one) => /^[^/]+(?=\/)/.exec(one.slice(folder.length)) ?? []))]
    },
  }
}

/** Each script of the line's commands, after its folder unless that is the root. */
async function read(line, tree, missing) {
  const scripts = []
  for (const command of commandsIn(line))
    scripts.push(...(await scriptsRunBy(command, workFolderOf(command), filesOf(tree, missing))))
  return scripts.map(({ text, folder }) => (folder === '.' ? text : `${folder}: ${text}`))
}

const savedOnWindows = (tree) =>
  Object.fromEntries(
    Object.entries(tree).map(([path, text]) => [path, `\uFEFF${text.replaceAll('\n', '\r\n')}`]),
  )

const table = (tree, rows) =>
  test.for(rows)('%s', async ([line, ...expected]) => {
    expect(await read(line, tree)).toEqual(expected)
    expect(await read(line, savedOnWindows(tree))).toEqual(expected)
  })

const json = (value) => JSON.stringify(value, undefined, 2)

describe('package.json', () => {
  const scripts = {
    pretest: 'pre',
    test: 'vitest',
    posttest: 'post',
    check: 'tsc',
    install: 'gyp',
    'lint:js': 'eslint',
    'lint:js:fix': 'fix',
  }
  const tree = {
    'package.json': json({ name: 'root', scripts, workspaces: ['packages/*', '!packages/old'] }),
    'packages/a/package.json': json({ name: '@s/a', scripts: { test: 'jest' } }),
    'packages/b/package.json': json({ name: 'b', scripts: { test: 'mocha' } }),
    'packages/old/package.json': json({ name: 'old', scripts: { test: 'tap' } }),
    'later/package.json': json({ packageManager: 'yarn@4.1.0', scripts }),
    'broken/package.json': '{ "scripts": ',
    'p/pnpm-workspace.yaml': 'packages:\n  - "libs/**"\n',
    'p/libs/x/y/package.json': json({ scripts: { test: 'ava' } }),
  }
  const [A, B] = ['packages/a: jest', 'packages/b: mocha']
  table(tree, [
    ...['npm t', 'npm run-script test', 'pnpm test', 'yarn test', 'bun run test', 'npm test --watch'].map(
      (line) => [line, 'pre', 'vitest', 'post'],
    ),
    ...['node --run test', 'npm test --ignore-scripts'].map((line) => [line, 'vitest']),
    ...['pnpm check', 'bun check', 'yarn run check', 'cd src/x && npm -s run check'].map((line) => [
      line,
      'tsc',
    ]),
    ...[
      'bun test',
      'pnpm install',
      'yarn check',
      'npm check',
      'npm test --help',
      'npm run',
      'npm run constructor',
    ].map((line) => [line]),
    ...['cd broken && npm t', 'cd .. && npm t', 'cd /x && npm t', 'pnpm -C src test', 'ssh host npm t'].map(
      (line) => [line],
    ),
    ['node x.js --run test'],
    ['pnpm test -C packages/a'],
    ['cd later && yarn test', 'later: vitest'],
    [`npm run check -- --help "it's; x" $(pwd)`, `tsc --help 'it'\\''s; x' "${X}"`],
    ['pnpm check --filter b', 'tsc --filter b'],
    ['pnpm check -- x', 'tsc -- x'],
    ['yarn run check -- x', 'tsc x'],
    ...[
      'npm --prefix packages/a t',
      'npm t -w @s/a',
      'npm t -w packages/a',
      'pnpm -F a test',
      'pnpm -r -F !b test',
      'cd packages/a && npm t -ws',
    ].map((line) => [line, A]),
    ...[
      'npm t -ws',
      'npm t --workspaces',
      'pnpm -r test',
      "pnpm -F './packages/*' test",
      "bun --filter '*' test",
      'turbo run test',
    ].map((line) => [line, A, B]),
    ['pnpm -F nosuch test'],
    ['turbo test --filter=b -- -u', `${B} -u`],
    ['cd packages/a && pnpm -w check', 'tsc'],
    ['cd p && pnpm -r test', 'p/libs/x/y: ava'],
    ['yarn workspace b test -u', 'packages/b: yarn test -u'],
    ['yarn workspaces run test', 'packages/a: yarn test', 'packages/b: yarn test'],
    ["run-s 'lint:*' 'check -- -b'", 'npm run lint:js', 'npm run check -- -b'],
    ["npm-run-all -p 'lint:**'", 'npm run lint:js', 'npm run lint:js:fix'],
    [`concurrently -n a,b "cd packages/a && npm t" npm:check 'npm:lint:*'`, A, 'tsc', 'eslint', 'fix'],
  ])

  test('a file that cannot be known ends the search upwards', async () => {
    expect(await read('cd src && npm run check', tree, null)).toEqual([])
  })

  test('concurrently proves that its commands passed, unless --success says otherwise', () => {
    const proven = (options) =>
      commandsIn(`concurrently ${options} a b && x`)
        .at(-1)
        .succeeded.map(({ name }) => name)
    expect([proven(''), proven('-s first')]).toEqual([['concurrently', 'a', 'b'], ['concurrently']])
  })
})

describe('a Makefile', () => {
  const Makefile = `GO ?= go
LATE = $(WORD)
EARLY := $(WORD)
WORD = a \\
  b# note
include more.mk
-include nosuch.mk
ifdef CI
RUNNER = gotestsum
else
RUNNER = go test
endif
define TEXT
fake:
\tfake
endef
.PHONY: all gen
all: lint test
lint fmt: gen ## Checks: style
\t@tool $@ $<

\t# A comment.
\t-cd sub && may-fail
test: FLAGS += -race
test: gen
\t+$(GO) test \\
\t  $(FLAGS) $$HOME
gen: ; generate
words: $(shell a; b)
\techo $(LATE) $(EARLY) \${MORE} $(shell rm $(WORD))
branch:
\t$(RUNNER) ./...
ifeq ($(OS),x)
\tone
else
\ttwo
endif
sub:
\tmay-be-up-to-date
docs: gen
\tmkdocs
again:
\t$(MAKE) -C sub
self = $(self) x
loop: loop
\tloop
`
  const [LINT, TEST] = [['tool lint gen', '(cd sub && may-fail\n) || true'], 'go test \\\n  -race $HOME']
  table(
    {
      Makefile,
      'more.mk': 'MORE = more\n',
      'docs/index.md': '',
      'sub/GNUmakefile': '.DEFAULT_GOAL := b\na:\n\ta\nb:\n\told\nb:\n\tb\n',
      'sub/Makefile': 'c:\n\tc\n',
      'one.mk': '.ONESHELL:\nSHELL = bash -eo pipefail\na:\n\t@cd x\n\t@a | b\n',
    },
    [
      ['make', 'generate', ...LINT, TEST],
      ['make -j 4', 'generate', ...LINT, TEST],
      ['make -k test lint', 'generate', TEST, ...LINT],
      ['make test GO=echo FLAGS=$X', 'generate', `echo test \\\n  ${X} $HOME`],
      ['make words', `echo a b ${X} more ${X}`],
      ['make branch', `${X} ./...`, X, X],
      ['make docs', 'generate', 'mkdocs'],
      ['make -B sub', 'may-be-up-to-date'],
      ['make again V=1', 'make -C sub V=1'],
      ['make -i gen', '(generate\n) || true'],
      ['make -C sub', 'sub: b'],
      ['make -f sub/Makefile', 'c'],
      ['make -f one.mk', 'set -e; set -o pipefail; cd x\na | b'],
      ['make loop', 'loop'],
      ...['make sub', 'make fake', 'make -sn test', 'make -q', 'make $GOAL', 'cd docs && make'].map(
        (line) => [line],
      ),
    ],
  )
})

test.for([
  ['override V = 1\nV = 2', 'run 1'],
  ['override V = 1\na: V = 2', 'run 2'],
  ['N = V\nV = 1\n$(N) = 2', 'run 2'],
  ['V = 1\nundefine V', `run ${X}`],
  ['V = 1\nMAKEFLAGS += -rR --no-print-directory -Otarget', 'run 1'],
  ['V = 1\nMAKEFLAGS += -si', '(run 1\n) || true'],
  ['V = 1\nMAKEFLAGS += --dry-run'],
])('a Makefile that opens with %j', async ([opening, ...expected]) => {
  expect(await read('make', { Makefile: `${opening}\na:\n\trun $(V)\n` })).toEqual(expected)
})

describe('a justfile', () => {
  const justfile = `# It's a comment.
go := "go"
export out := 'a' / "b" + 'c'
now := \`date\`
text := '''
fake:
  fake
'''
alias t := test

all: lint (build "x") && test
    all

[group('checks')]
@lint: gen
    -may-fail

    # A comment.
    @tool \\
       {{out}} {{ now }} {{ env('A') }} '{{{{x}}'
gen:
\tgenerate
test *args:
    {{ go }} test {{args}}
build target mode='debug':
    build {{target}} {{mode}}
[no-cd]
here:
    here
[working-directory: 'sub']
there:
    there
script:
    #!/usr/bin/env bash
    set -e
    cd sub
python:
    #!/usr/bin/env python3
    pytest
[unix]
open:
    one
[windows]
open:
    two
`
  const LINT = ['generate', '(may-fail\n) || true', `tool a/bc ${X} ${X} '{{x}}'`]
  table(
    {
      justfile,
      'o/.justfile': 'set shell := ["bash", "-o", "pipefail", "-c"]\na:\n  a\n[default]\nb:\n  b\n',
    },
    [
      ['just', ...LINT, 'build x debug', 'all', 'go test'],
      ['just gen lint', ...LINT],
      ['just t -v --help', 'go test -v --help'],
      ['just go=echo test', 'echo test'],
      ['just build a b gen', 'build a b', 'generate'],
      ['cd sub && just here gen', 'sub: here', 'generate'],
      ['just there', 'sub: there'],
      ['just script', 'set -e\ncd sub'],
      ['just -f o/.justfile', 'o: set -o pipefail; b'],
      ...['just python', 'just open', 'just build', 'just gen fake', 'just --list', 'just -n gen'].map(
        (line) => [line],
      ),
    ],
  )
})

describe('odd files', () => {
  const many = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join('\n')
  test.for([
    ['make', 'Makefile', `a:\n\t$(v0)\n${many(15, (at) => `v${at} = ${`$(v${at + 1})`.repeat(9)}`)}`],
    ['make', 'Makefile', `v := x\n${many(99, () => 'v := $(v)$(v)')}\na:\n\t$(v)`],
    ['make', 'Makefile', 'include Makefile\na:\n\ta'],
    ['make', 'Makefile', many(5000, (at) => `t${at}: t${at + 1}\n\ta`)],
    ['just', 'justfile', `a:\n {{v0}}\n${many(15, (at) => `v${at} := ${`v${at + 1} + `.repeat(9)}'x'`)}`],
    ['just', 'justfile', many(5000, (at) => `t${at}: t${at + 1}\n a`)],
  ])('%s gives up on a file that grows out of bounds (%#)', async ([line, name, text]) => {
    expect(await read(line, { [name]: text })).toEqual([])
  })

  test('any Makefile or justfile reads alike when it was saved on Windows', () => {
    const pieces = [
      '\n',
      '\n\t',
      '\n\tb ',
      '\na:',
      '\nb:',
      ' b',
      '\nv := ',
      '"',
      "'x'",
      '$(v)',
      '{{v}}',
      '\\\n',
      '#',
    ]
    const text = fc.array(fc.constantFrom(...pieces), { maxLength: 20, size: 'max' })
    return fc.assert(
      fc.asyncProperty(text, async (rest) => {
        const tree = { Makefile: `a:\n\ta${rest.join('')}`, justfile: `a:\n\ta${rest.join('')}` }
        expect(await read('make; just', savedOnWindows(tree))).toEqual(await read('make; just', tree))
      }),
    )
  })

  test('a package.json with any values gives only the scripts that it has as text', () => {
    const field = (usual) => fc.oneof(fc.constant(usual), fc.jsonValue({ maxDepth: 2 }))
    const manifest = fc.record({
      name: field('a'),
      workspaces: field(['*']),
      packageManager: field('yarn@4'),
      scripts: fc.oneof(fc.record({ test: field('run') }), fc.jsonValue({ maxDepth: 1 })),
    })
    const lines = ['npm test', 'npm test -ws', 'pnpm -F a test', 'yarn test', 'turbo test']
    return fc.assert(
      fc.asyncProperty(manifest, manifest, async (root, inner) => {
        const tree = { 'package.json': json(root), 'a/package.json': json(inner) }
        const texts = [root, inner]
          .map(({ scripts }) => scripts?.test)
          .filter((one) => typeof one === 'string')
        for (const script of await read(lines.join('; '), tree))
          expect(texts.flatMap((text) => [text, `a: ${text}`])).toContain(script)
      }),
    )
  })

  test('what a function or a backtick holds never becomes a command', async () => {
    const pieces = [' ', '\n', '\n\t', '\na:', 'a', 'v', ' := ', ' = ', ';', '$(v)', '{{v}}', '\\\n']
    const around = (hidden) =>
      fc.array(fc.constantFrom(...pieces, hidden), { maxLength: 25, size: 'max' }).map((all) => all.join(''))
    const property = fc.asyncProperty(
      around('$(shell x; hidden)'),
      around('\nv := `hidden`\n'),
      async (Makefile, justfile) => {
        expect((await read('make a; just a', { Makefile, justfile })).join()).not.toContain('hidden')
      },
    )
    await fc.assert(property, {
      seed: Number(process.env.FUZZ_SEED ?? 1),
      numRuns: Number(process.env.FUZZ_RUNS ?? 200),
    })
  })
})

test.for([
  ...[
    'npm t',
    'npm run x',
    'pnpm check',
    'yarn workspace a b',
    'bun run x',
    'node --run x',
    'make',
    'just',
    'task',
    'mise run x',
    'nx test',
    'turbo test',
    'rake',
    'tox',
    'deno task x',
    'composer test',
    './check.sh',
    'bash -e scripts/ci',
  ].map((line) => [line, true]),
  ...[
    'npm install',
    'pnpm add x',
    'yarn',
    'bun test',
    'node x.js',
    'mise install',
    'deno test',
    'composer install',
    'bash -c ls',
    'bash -n ci.sh',
    'cat ci.sh',
    'go test',
  ].map((line) => [line, false]),
])('runsScripts of %s is %s', ([line, expected]) => {
  expect(runsScripts(commandsIn(line)[0])).toBe(expected)
})

test.for([
  ['make test', 'make -C sub -j4 test'],
  ['make -C sub test', 'make -C sub test'],
  ['make -f x.mk', 'make -f x.mk all'],
  ['make -j4', 'make -j4'],
  ['just -f x test', 'just -f x test'],
  ['node --run test', 'node --run test'],
  ['bun --filter a test', 'bun --filter a test'],
  ['turbo run test --filter a', 'turbo run test --filter a'],
  ['npm -C a test', 'npm -C a test'],
  ['vitest', 'concurrently -k "tsc -w" "vitest run"'],
])('the command rule %s matches %s', async ([command, line]) => {
  expect(await checkCall(bookOf({ command }), workspaceWith(), running(line))).toHaveLength(1)
})

import { describe, expect, test } from 'vitest'
import { Rulebook } from '../../src/core/judge/rulebook.ts'
import { exampleProblems } from '../../src/core/report/examples.ts'
import { parseRule } from '../../src/core/rules/parse.ts'
import { astParser } from '../../src/node/ast-grep.ts'
import { bookOf, checkCall, editing, ROOT, workspaceWith, writing } from '../support/judging.js'
import { parse, ruleText } from '../support/rules.js'

/** The line of the first match, or why the call could not be judged. */
async function verdict(book, call) {
  const [found] = await checkCall(book, workspaceWith(), call)
  return found && (found.failure ?? found.place?.line ?? 'fires')
}

const BARE_FENCE = { kind: 'fenced_code_block', not: { has: { kind: 'info_string' } } }
const SECOND_H1 = { pattern: '# $_', inside: { follows: { has: { pattern: '# $_' }, stopBy: 'end' } } }
const NOT_FROM_WORKSPACE = {
  kind: 'pair',
  inside: { any: [{ pattern: '[dependencies]' }, { pattern: '[dev-dependencies]' }] },
  not: {
    any: [{ pattern: '$NAME.workspace = true' }, { pattern: '$NAME = { $$$, workspace = true, $$$ }' }],
  },
}
const LOCKING_INDEX = { kind: 'create_index', not: { has: { kind: 'keyword_concurrently' } } }

// Each row has a query, a text whose line 2 is its first match, and texts with no match.
describe.for([
  [
    'md',
    [
      [
        BARE_FENCE,
        '中文 😀\n```\nx\n```',
        '```js\nx\n```',
        '````md\n```\nx\n```\n````\n',
        '---\na: |\n  ```\n---\n',
      ],
      [BARE_FENCE, '- a\r\n  ```\r\n  x\r\n  ```\r\n', '```js\r\nx\r\n```\r\n\r\nText'],
      ['```sh\n$$$\n```', 'a\n```sh\nls -l\n```', '```shell\nls\n```', '```\nls\n```'],
      [SECOND_H1, '# A\n# B', '---\n# a\n---\n# A\n## B\n```sh\n# c\n```'],
      [{ kind: 'atx_heading', regex: '^ *####' }, '### A\n#### B', '### A\n\n    #### b'],
      ['# $THE_TITLE', '## A\n# 标题：一 (b)', '## A', '#a'],
      ['## Q&A (old)', '# A\r\n## Q&A (old) \r\n', '## B&C (new)', '### Q&A (old)', 'Q&A (old)'],
      ['## 第 $N 步', '\uFEFF# 安装\n## 第 1 步', '## 第 1 章'],
      ['- [ ] $A_TASK', '- [x] a\n- [ ] b'],
      ['- [ ] $TASK', '- [x] a\n- [ ] b', '- a'],
      [{ kind: 'setext_heading' }, '\nA\n===', '---\na: 1\n---\nB\n\n---\n'],
      [{ rule: { pattern: '## $T' }, constraints: { T: { regex: '\\.$' } } }, '## A\n## B.', '## A.b'],
    ],
  ],
  ['mdc', [['# $TITLE', '\n# A', '---\n# a\nglobs: *.ts\n---\n']]],
  ['mdx', [[BARE_FENCE, 'import A from "a"\n```\nx\n```', '<A>\n\n```js\nx\n```\n\n</A>']]],
  [
    'toml',
    [
      [
        NOT_FROM_WORKSPACE,
        '[dependencies]\nserde = "1"',
        '[package]\nname = "a"\n[dependencies]\na.workspace = true\nb = { features = ["c"], workspace = true }',
      ],
      [NOT_FROM_WORKSPACE, '[dev-dependencies]\r\na = { version = "1" } # workspace = true\r\n'],
      ['$NAME = "*"', `a = "1.0"\nb = '*'`, 'a = "1.*"', '# a = "*"', 'a = ["*"]'],
      ['$NAME = "^$REST"', 'a = 1\nb = "^1"', 'a = "1"'],
      ['edition = $THE_YEAR', 'a = "edition"\nedition = 2018', 'editions = 1'],
      ['$A = { git = $_ }', '\na = { git = "b" }', 'a = { git = "b", rev = "c" }'],
      ['features = []', '\nfeatures = [ ]', 'features = ["a"]'],
      ['features = [$$$, "full", $$$]', '\nfeatures = ["a", "full"]', 'features = ["fuller"]'],
      ['features = ["a", "b"]', '\nfeatures = [\n"a", # c\n"b",\n]', 'features = ["a", "c", "b"]'],
      [
        '[profile.release]\ndebug = true',
        '\n[profile.release]\na = 1\ndebug = true',
        '[profile.dev]\ndebug = true',
      ],
      [
        { pattern: 'debug = $V', inside: { pattern: '[profile.release]' } },
        '[profile.release]\ndebug = 1',
        '[profile.release]\n[b]\ndebug = 1',
      ],
      [{ rule: { pattern: 'a = $V' }, constraints: { V: { kind: 'integer' } } }, 'b = 1\na = 2', 'a = "2"'],
    ],
  ],
  [
    'sql',
    [
      [
        'DROP TABLE $T',
        'SELECT 1;\ndrop table if exists a.b cascade;',
        "-- DROP TABLE a\nSELECT 'DROP TABLE a'; DROP VIEW b; ALTER TABLE c DROP d;",
      ],
      ['DROP TABLE $T;', 'DO $$ BEGIN x; END $$; GRANT SELECT ON a TO b;\nDROP TABLE a, b;'],
      [
        'DROP TABLE $T',
        'CREATE TABLE a (id INT UNSIGNED) ENGINE=InnoDB; LOCK TABLES a WRITE;\nDROP TABLE `b`;',
      ],
      ['drop table users', 'DROP TABLE a;\nDROP /* a */ TABLE public.Users', 'DROP TABLE users_old'],
      [
        { rule: { pattern: 'DROP TABLE $T' }, constraints: { T: { not: { regex: '^tmp_' } } } },
        '\nDROP TABLE a',
        'DROP TABLE IF EXISTS tmp_a',
      ],
      ['SELECT *', 'select a from b;\nselect c, * from d;', 'SELECT count(*), a * b FROM c'],
      ['SELECT * FROM $_', 'SELECT a FROM\n(select * from b) c', 'SELECT a FROM b'],
      [
        'ALTER TABLE $T DROP COLUMN $A_COLUMN',
        '\nalter table a drop column b;',
        'ALTER TABLE a ADD COLUMN b int;',
      ],
      [
        'SELECT $$$ FROM $T WHERE $A = NULL',
        '\nselect a, b from c where d = null',
        'select a from c where d is null',
      ],
      [
        { pattern: 'DELETE FROM $T', not: { has: { kind: 'where', stopBy: 'end' } } },
        'DELETE FROM a WHERE b = 1;\nDELETE FROM a;',
      ],
      [
        LOCKING_INDEX,
        'create index concurrently i on t (a);\ncreate unique index j on t (a);',
        'CREATE INDEX CONCURRENTLY IF NOT EXISTS i ON t USING gin (a) WHERE b IS NULL;',
      ],
      [
        'CREATE INDEX $I ON $T ($$$)',
        '\ncreate index if not exists i on t (a, b);',
        'CREATE INDEX CONCURRENTLY i ON t (a);',
      ],
    ],
  ],
  [
    'swift',
    [
      ['print($$$)', 'func a() {\n  print("a", b)\n}', '// print(a)\nlet b = "print(c)"'],
      ['try! $A', 'let a = try? b()\nlet c = try! d()', 'try a()'],
      ['$A!', 'let a = !b\nlet c = d!.e', 'var a: B!\nif a != b {}'],
      ['$A as! $B', 'let a = b as? C\nlet d = e as! F', 'let a = b as C'],
    ],
  ],
])('.%s', ([extension, rows]) => {
  test.for(rows)('%j', async ([astCondition, invalid, ...valid]) => {
    const header = { astCondition, globs: `*.${extension}` }
    expect(parse(header).problems).toEqual([])
    const lines = [invalid, ...valid].map((text) => verdict(bookOf(header), writing(`a.${extension}`, text)))
    expect(await Promise.all(lines)).toEqual([2, ...valid.map(() => undefined)])
  })
})

test.for([
  ['md', BARE_FENCE, 'Run:\n\n```\nls\n```', true],
  ['md', BARE_FENCE, 'ls\n```\n\nText', false],
  ['md', '# $TITLE', '# a comment\nls\n```', false],
  ['md', '# $TITLE', '# A', true],
  ['toml', { kind: 'string', regex: 'full' }, '  "a",\n  "full",', true],
  ['toml', '$A = "*"', '  "a",\n]\nb = "*"', true],
  ['toml', '$A = "*"', 'b = "*"\nc = [\n  "d",', true],
  ['sql', { kind: 'column_definition', has: { kind: 'keyword_json' } }, '  a int,\n  b json,', true],
  ['sql', { kind: 'drop_column' }, '  DROP COLUMN a', true],
  ['sql', { kind: 'where' }, 'WHERE a = 1', true],
  ['swift', 'print($$$)', 'case .a:\n  print(b)', true],
  ['swift', '$A!', 'if a {\n  b = c!', true],
  ['swift', 'try! $A', '  try! a()\n}', true],
])('an edit of a .%s file that cannot be read: %j in %j', async ([extension, astCondition, text, fires]) => {
  const book = bookOf({ astCondition, globs: `*.${extension}` })
  const found = await checkCall(book, workspaceWith(), editing(`a.${extension}`, 'old', text))
  expect(found.map(({ failure }) => failure)).toEqual(fires ? [undefined] : [])
})

test('a section can be required, and its removal caught', async () => {
  const [entry, globs] = [{ pattern: '## Usage' }, '*.md']
  const judge = (text) => verdict(bookOf({ require: entry, globs }), writing('a.md', text))
  expect([await judge('# A\n## Usage'), await judge('```\n## Usage\n```\n## Use')]).toEqual([
    undefined,
    'fires',
  ])
  const examples = {
    invalid: [{ path: 'a.md', was: '## Usage\n', text: '## Use\n' }],
    valid: [{ path: 'a.md', was: '## Usage\n', text: '# A\n## Usage\n' }],
  }
  const { rule } = parse({ removed: entry, globs, examples })
  expect(await exampleProblems(rule, { parser: astParser, root: ROOT })).toEqual([])
})

describe('a rule about code', () => {
  test.for(['md', 'toml', 'sql'])('parses no .%s file unless it names one', async (extension) => {
    const parser = { has: () => true, parse: () => expect.unreachable() }
    const { rule } = parse({ astCondition: { regex: 'a' } })
    expect(
      await verdict(new Rulebook([rule], ROOT, { parser }), writing(`a.${extension}`, 'a')),
    ).toBeUndefined()
  })

  test('does not take prose for code', async () => {
    const globs = '*.{ts,md,toml,sql}'
    expect(parse({ astCondition: 'log(((', globs }).problems).toMatchObject([{ severity: 'error' }])
    for (const header of [{ astCondition: 'log($$$)' }, { require: { kind: 'export_statement' } }])
      expect(await verdict(bookOf({ ...header, globs }), writing('a.md', 'log(a)'))).toBeUndefined()
  })

  test('skips the files of a missing grammar that it also names', async () => {
    const parser = { ...astParser, has: ({ name }) => name !== 'Sql' }
    for (const header of [{ astCondition: 'eval($A)' }, { require: { kind: 'export_statement' } }]) {
      const text = ruleText({ ...header, globs: '*.{ts,sql}', action: 'block' })
      const { rule, problems } = parseRule('r', text, { parser })
      expect(problems).toEqual([])
      const book = new Rulebook([rule], ROOT, { parser })
      expect(await verdict(book, writing('a.sql', 'eval(a)'))).toBeUndefined()
      expect(await verdict(book, writing('a.ts', 'eval(a)'))).toBeDefined()
    }
  })
})

describe('Markdown that would crash the parser', () => {
  const judge = (text) => verdict(bookOf({ astCondition: '# $A', globs: '*.md' }), writing('a.md', text))
  const stairs = (indent) => Array.from({ length: 300 }, (_, at) => `${indent.repeat(at)}- a`).join('\n')

  test.for([
    ['quotes', '>'.repeat(300)],
    ['lists in a line', `\uFEFF${'1. - '.repeat(300)}a`],
    ['lists by spaces', stairs('  ')],
    ['lists by tabs', stairs('\t')],
  ])('is not judged: %s', async ([, text]) => expect(await judge(text)).toContain('nested too deeply'))

  test('is told from long rules and wide drawings', async () => {
    const text = `\n# A\n${'-'.repeat(300)}\n${' '.repeat(300)}a\n${'>'.repeat(200)} a`
    expect(await judge(text)).toBe(2)
  })
})

import { describe, expect, test } from 'vitest'
import { Renames } from '../../src/core/events/renames.ts'
import {
  bookOf,
  checkCall,
  editing,
  patching,
  running,
  streamCall,
  workspaceWith,
  writing,
} from '../support/judging.js'

const ANY = { condition: ': any\\b', globs: ['src/**'] }
const OLD = 'let old: any\nlet row: Order\nlet count = 1\n'

async function places(header, files, ...calls) {
  const [book, workspace] = [bookOf(header), workspaceWith(files)]
  const found = []
  for (const call of calls) found.push(...(await checkCall(book, workspace, call)))
  return found.map(({ file, place }) => [file, place?.line].filter(Boolean).join(':'))
}

const mcpEdit = (oldText, newText, more) => ({
  name: 'mcp__fs__edit_file',
  args: { path: 'src/a.ts', edits: [{ oldText, newText }], ...more },
})
const editor = (args) => ({ name: 'str_replace_editor', args: { path: 'src/a.ts', ...args } })
const update = (...lines) => patching('*** Update File: src/a.ts', '@@', ...lines)

describe('a change is judged by the file that it leaves', () => {
  test.for([
    ['one word completes a match', editing('src/a.ts', 'Order', 'any'), ['src/a.ts:2']],
    ['a write keeps an old match', writing('src/a.ts', OLD.replace('1', '2')), []],
    ['a write adds one above an old match', writing('src/a.ts', `let first: any\n${OLD}`), ['src/a.ts:1']],
    [
      'a write moves and indents an old match',
      writing('src/a.ts', 'let count = 1\n{\n  let old: any\n}\n'),
      [],
    ],
    ['an old match is copied', editing('src/a.ts', 'let count = 1', 'let old: any'), ['src/a.ts:3']],
    ['replace_all', editing('src/a.ts', 'let', 'let x: any;', { replace_all: true }), ['src/a.ts:1']],
    [
      'an edit that will not apply, by its own words',
      editing('src/a.ts', 'absent', 'x: any'),
      ['src/a.ts:1'],
    ],
    ['a replacement with $& in it', editing('src/a.ts', ': any', '$& '), []],
    [
      'str_replace_editor replaces',
      editor({ command: 'str_replace', old_str: 'Order', new_str: 'any' }),
      ['src/a.ts:2'],
    ],
    [
      'str_replace_editor inserts',
      editor({ command: 'insert', insert_line: 3, new_str: 'let y: any' }),
      ['src/a.ts:4'],
    ],
    ['a patch adds a match', update(' let old: any', '-let row: Order', '+let row: any'), ['src/a.ts:2']],
    ['a patch removes one', update('-let old: any', '+let old: unknown'), []],
    ['a patch has one as context', update(' let old: any', '+let fine = 2'), []],
    ['a patch deletes the file', patching('*** Delete File: src/a.ts'), []],
    [
      'a patch renames the file',
      patching(
        '*** Update File: src/a.ts',
        '*** Move to: src/b.ts',
        '@@',
        '-let count = 1',
        '+let count = 2',
      ),
      [],
    ],
    [
      'a patch adds two files',
      patching('*** Add File: src/b.ts', '+let b: any', '*** Add File: src/c.ts', '+', '+let c: any'),
      ['src/b.ts:1', 'src/c.ts:2'],
    ],
    ['an MCP edit adds a match', mcpEdit('Order', 'any'), ['src/a.ts:2']],
    ['an MCP edit removes one', mcpEdit('old: any', 'old: unknown'), []],
    ['an MCP dry run', mcpEdit('Order', 'any', { dryRun: true }), []],
    [
      'an MCP write keeps an old match',
      { name: 'mcp__fs__write_file', args: { path: 'src/a.ts', content: `${OLD}more` } },
      [],
    ],
  ])('%s', async ([, call, expected]) => {
    expect(await places(ANY, { 'src/a.ts': OLD }, call)).toEqual(expected)
    expect(await places(ANY, { 'src/a.ts': OLD.replaceAll('\n', '\r\n') }, call)).toEqual(expected)
  })

  test('a file that is moved under a rule is new to it', async () => {
    const move = { name: 'mcp__fs__move_file', args: { source: 'test/a.ts', destination: 'src/a.ts' } }
    expect(await places(ANY, { 'test/a.ts': OLD }, move)).toEqual(['src/a.ts:1'])
  })

  test("a file that cannot be read is judged by the call's words", async () => {
    const calls = [editing('src/a.ts', 'Order', 'any'), editing('src/a.ts', 'x', 'x: any')]
    expect(await places(ANY, { 'src/a.ts': null }, ...calls)).toEqual(['src/a.ts:1'])
  })

  test('two changes to one file are judged in order', async () => {
    const calls = [editing('src/a.ts', 'Order', 'anyOrder'), editing('src/a.ts', 'Order', '')]
    expect(await places(ANY, { 'src/a.ts': OLD }, ...calls)).toEqual(['src/a.ts:2'])
  })

  test.for(['tool:write', 'tool:edit'])('a patch is in the scope %s', async (scope) => {
    expect(await places({ ...ANY, scope }, {}, patching('*** Add File: src/b.ts', '+b: any'))).toEqual([
      'src/b.ts:1',
    ])
  })

  test('what surrounds an edit counts', async () => {
    const files = { 'a.ts': 'try {\n  run()\n} catch {\n  retry()\n}\n' }
    const outsideCatch = {
      astCondition: {
        pattern: 'console.error($$$)',
        not: { inside: { kind: 'catch_clause', stopBy: 'end' } },
      },
    }
    expect(await places(outsideCatch, files, editing('a.ts', 'retry()', 'console.error(1)'))).toEqual([])
    expect(await places(outsideCatch, files, editing('a.ts', 'run()', 'console.error(1)'))).toEqual([
      'a.ts:2',
    ])
    expect(
      await places({ condition: 'catch \\{\\s*\\}' }, files, editing('a.ts', '  retry()\n', '')),
    ).toEqual(['a.ts:3'])
  })

  test('a match whose inside is edited is the same match', async () => {
    const files = { 'a.ts': 'for (const key in object) {\n  one(key)\n}\n' }
    const forIn = { astCondition: 'for (const $K in $O) { $$$ }' }
    expect(await places(forIn, files, editing('a.ts', 'one(key)', 'two(key)'))).toEqual([])
  })

  test('text that a call removes is never matched', async () => {
    const rule = { condition: '"strict":\\s*false|@ts-nocheck' }
    const files = { 'src/a.ts': '// @ts-nocheck\nrun()\n' }
    for (const call of [
      editing('src/a.ts', '// @ts-nocheck\n', ''),
      update('-// @ts-nocheck'),
      mcpEdit('// @ts-nocheck', ''),
    ])
      expect([await places(rule, files, call), await places(rule, {}, call)]).toEqual([[], []])
  })
})

test.for([
  ['a new file', {}, 'early'],
  ['a file that had no match', { 'src/a.ts': 'fine' }, 'early'],
  ['a file that had one', { 'src/a.ts': OLD }, 'end'],
])('a write of %s', async ([, files, when]) => {
  const hits = await streamCall(bookOf(ANY), workspaceWith(files), writing('src/a.ts', `let x: any\n${OLD}`))
  expect({ early: hits.early.length, end: hits.end.length }).toEqual({ early: 0, end: 0, [when]: 1 })
})

describe('the default scope spares a clean-up, except under redact', () => {
  test.for([
    ['a read', { globs: ['src/**'] }, { name: 'read', args: { file_path: 'src/moment-shim.ts' } }],
    ["a subagent's task", {}, { name: 'subagent', args: { prompt: 'remove moment' } }],
    ['a plan', {}, { name: 'exit_plan_mode', args: { plan: 'remove moment' } }],
    ['a goal', {}, { name: 'create_goal', args: { objective: 'remove moment' } }],
    ['grep', {}, running('cd src && grep -rn -A 2 "moment" . | head')],
    ['rg', {}, running('rg -g "*.ts" -e moment')],
  ])('%s', async ([, more, call]) => {
    const counts = async (header) => {
      const book = bookOf({ condition: '\\bmoment\\b', ...more, ...header })
      const { early, end } = await streamCall(book, workspaceWith(), call)
      return [early.length + end.length, (await checkCall(book, workspaceWith(), call)).length]
    }
    expect([await counts({}), await counts({ redact: true })]).toEqual([
      [0, 0],
      [1, 1],
    ])
  })

  test('the rest of a command with a grep in it is judged', async () => {
    expect(await places({ condition: 'moment' }, {}, running('grep -q moment a || npm i moment'))).toEqual([
      '1',
    ])
  })
})

test('a new file is paired with the deleted one that is most like it, once', () => {
  const renames = new Renames()
  renames.add({ path: 'far', text: 'a\nb\nx\ny\n' })
  renames.add({ path: 'near', text: 'a\nb\nc\ny\n' })
  const claims = ['p\nq\nr\na\n', '  a\nb\nc\nd\n', 'b\nc\nd\ne\n'].map((text) => renames.claim(text)?.path)
  expect(claims).toEqual([undefined, 'near', undefined])
})

test.for([
  [
    { condition: '^/etc/', scope: 'mcp__fs__write_file' },
    { name: 'mcp__fs__write_file', args: { path: '/etc/x', content: 'a' } },
  ],
  [{ condition: 'Delete File', scope: 'apply_patch' }, patching('*** Delete File: a.ts')],
  [
    { condition: '\\.env', scope: 'mcp__fs__move_file' },
    { name: 'mcp__fs__move_file', args: { source: '.env', destination: 'x' } },
  ],
  [
    { condition: 'sk-\\w+' },
    { name: 'mcp__gh__write_file', args: { path: 'a', content: 'fine', message: 'sk-1' } },
  ],
  [{ condition: ': any' }, { name: 'apply_patch', args: { input: '@@ -1 +1 @@\n-a\n+a: any' } }],
])("the other strings of a file tool's call are judged: %j", async ([header, call]) => {
  expect(await places(header, {}, call)).toHaveLength(1)
})

test.for([
  patching('*** Delete File: a.ts', '*** Add File: a.ts', '+a: any', '+more'),
  { name: 'apply_patch', args: { patchText: patching('*** Update File: a.ts', '-a: any').args.input } },
  { name: 'apply_patch', args: { input: '--- a.ts\n+++ a.ts\n@@ -1 +1 @@\n-a: any\n+a: Row' } },
])('a patch is not blamed for old text: %j', async (call) => {
  expect(await places({ condition: ': any' }, { 'a.ts': 'a: any\n' }, call)).toEqual([])
})

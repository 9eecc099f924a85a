import { expect, test } from 'vitest'
import { Workspace } from '../../src/core/events/workspace.ts'
import { Rulebook } from '../../src/core/judge/rulebook.ts'
import { CallStream } from '../../src/core/judge/streams.ts'
import { parse, watchCall, watchText } from '../support/rules.js'

const r = String.raw
const write = (file_path, content) => ['write', { file_path, content }]
const edit = (old_string, new_string, file_path = 'a.ts') => ['edit', { file_path, old_string, new_string }]
const editor = (args) => ['str_replace_editor', { path: 'a.ts', ...args }]
const bash = (command) => ['bash', { command, description: 'Runs banned things' }]
const BANNED = { condition: 'banned' }

test.for([
  [
    'anchors hold on a decoded command',
    { condition: '^git push --force$', scope: 'bash' },
    bash('git push --force'),
    true,
  ],
  [
    'JSON escapes are decoded',
    { condition: r`say "hi"\nbye`, scope: 'write' },
    write('a.txt', 'say "hi"\nbye'),
    true,
  ],
  ['so are \\u escapes', BANNED, ['write', r`{"file_path":"a","content":"b\u0061nned"}`], true],
  [
    'a raw pattern sees compact JSON',
    { condition: r`\{"command":"gh run watch`, scope: 'bash' },
    ['bash', '{ "command" : "gh run watch 12" }'],
    true,
  ],
  ['other patterns do not', { condition: 'command' }, bash('ls'), false],
  ["a shell's description is not matched", BANNED, bash('ls'), false],
  ['pwsh is bash', { ...BANNED, scope: 'tool:bash' }, ['pwsh', { command: 'banned' }], true],
  ["a write's path is not matched", BANNED, write('banned.ts', 'x'), false],
  [
    'create is write',
    { ...BANNED, scope: 'write' },
    editor({ command: 'create', file_text: 'banned' }),
    true,
  ],
  ['insert is edit', { ...BANNED, scope: 'edit' }, editor({ command: 'insert', new_str: 'banned' }), true],
  [
    'insert is not write',
    { ...BANNED, scope: 'write' },
    editor({ command: 'insert', new_str: 'banned' }),
    false,
  ],
  ['any other tool: nested strings', BANNED, ['mcp_post', { a: [{ b: 'banned' }] }], true],
  ['each string on its own', { condition: r`red\s*flag` }, ['mcp_post', { a: ['red', 'flag'] }], false],
  ['keys are not text', BANNED, ['mcp_post', { banned: 1 }], false],
  ['grep is left out of a plain scope', BANNED, ['grep', { pattern: 'banned' }], false],
  ['but can be named', { ...BANNED, scope: 'tool:grep' }, ['grep', { pattern: 'banned' }], true],
  ['a glob as the condition', { condition: '*.sql' }, write('db/x.sql', ''), true],
  ['for another file', { condition: '*.sql' }, write('db/x.ts', '*.sql'), false],
  ['for a read', { condition: '*.sql' }, ['read', { file_path: 'db/x.sql' }], false],
  ['for a view', { condition: '*.ts' }, editor({ command: 'view' }), false],
  ['globs', { ...BANNED, globs: ['src/**', '!**/*.test.ts'] }, write('./lib/../src/a.ts', 'banned'), true],
  ['excluded', { ...BANNED, globs: ['src/**', '!**/*.test.ts'] }, write('src/a.test.ts', 'banned'), false],
  ['globs and no file', { ...BANNED, globs: '!*.md' }, bash('banned'), false],
  [
    'a glob in the scope',
    { ...BANNED, scope: 'tool:write(*.{ts,js}), text' },
    write('a/b.js', 'banned'),
    true,
  ],
  ['outside that glob', { ...BANNED, scope: 'tool(*.{ts,js}), text' }, write('a/b.py', 'banned'), false],
  ['its own file', BANNED, write('.agents/rules/r.md', 'banned'), false],
  [
    'its own file, named last',
    BANNED,
    ['write', { content: '---\ncondition: banned', file_path: '.agents/rules/r.md' }],
    false,
  ],
  [
    "another rule's file",
    BANNED,
    ['write', { content: '---\ncondition: banned', file_path: '.agents/rules/s.md' }],
    true,
  ],
  ['an edit that removes it', BANNED, edit('banned()', 'fine()'), false],
  ['an edit that keeps it', BANNED, edit('banned(1)', 'banned(2)'), false],
  [
    'the same, old text last',
    BANNED,
    ['edit', { new_string: 'banned(2)', file_path: 'a', old_string: 'banned(1)' }],
    false,
  ],
  ['an edit that adds one more', BANNED, edit('banned()', 'banned(); banned()'), true],
  ['an edit that swaps one for another', { condition: r`bad\d` }, edit('bad1', 'bad2'), true],
  ['an edit that completes a match', { condition: r`: any\b` }, edit('x: anyMatch', 'x: any'), true],
  [
    'an insert that names an old text',
    BANNED,
    editor({ command: 'insert', old_str: 'banned', new_str: 'banned' }),
    true,
  ],
  ['a list of globs in one scope', { ...BANNED, scope: 'write(*.ts, *.js)' }, write('a.js', 'banned'), true],
  ['invalid JSON', BANNED, ['write', '{"content": oops "banned"}'], false],
])('%s', async ([, header, [tool, args], fires]) => {
  expect((await watchCall(header, tool, args)) !== undefined).toBe(fires)
})

test.for([
  ['content first, any file', BANNED, 'write', '{"content":"banned', ' more","file_path":"a.ts"}'],
  [
    'content first, some files',
    { ...BANNED, globs: '*.ts' },
    'write',
    '{"content":"banned more","file_path":"a.ts"',
    ',"x":1}',
  ],
  [
    'the end of a string',
    { condition: 'force$' },
    'bash',
    '{"command":"push --force"',
    ',"description":"x"}',
  ],
  [
    'an edit of a clean text',
    BANNED,
    'edit',
    '{"file_path":"a","old_string":"x","new_string":"banned',
    ' more"}',
  ],
  [
    'a glob as the condition',
    { condition: 'src/db/**' },
    'write',
    '{"file_path":"src/db/a.ts"',
    ',"content":"x"}',
  ],
])('fires as soon as it is certain: %s', async ([, header, tool, enough, rest]) => {
  expect((await watchCall(header, tool, enough + rest)).at).toBe(enough.length)
})

test.for([
  [{}, ['text', 'tool']],
  [{ scope: 'thinking' }, ['thinking']],
  [{ scope: 'toolcall' }, ['tool']],
  [{ scope: ['Text', 'EDIT'] }, ['text', 'tool']],
  [{ globs: '*.ts' }, ['tool']],
  [{ enabled: false }, []],
])('%o watches %o', async ([header, expected]) => {
  const firing = []
  for (const source of ['text', 'thinking', 'tool']) {
    if (await watchText({ ...BANNED, ...header }, 'banned', { source, path: 'a.ts' })) firing.push(source)
  }
  expect(firing).toEqual(expected)
})

test('when is asked about a call that has no text', async () => {
  const { rule } = parse({ condition: '*.lock', when: { always: true } })
  const book = new Rulebook([rule], process.cwd(), { conditions: new Map([['always', () => true]]) })
  const call = new CallStream(book, 'str_replace_editor', new Workspace(book.root))
  expect(call.push('{"command":"str_replace","path":"a.lock","old_str":"x"}')).toEqual([])
  expect(await call.end()).toMatchObject([{ condition: { kind: 'glob' } }])
})

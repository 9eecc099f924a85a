import { expect, test, vi } from 'vitest'
import { changeEvent } from '../../src/core/events/event.ts'
import { matchedText } from '../../src/core/judge/finding.ts'
import { judge } from '../../src/core/judge/judge.ts'
import { Rulebook } from '../../src/core/judge/rulebook.ts'
import { CallStream } from '../../src/core/judge/streams.ts'
import { Workspace } from '../../src/core/events/workspace.ts'
import { parseRule } from '../../src/core/rules/parse.ts'
import { nodePlatform } from '../../src/node/platform.ts'

const { parser } = nodePlatform()
const parse = (header, options) => parseRule('r', `---\n${header}\n---\nBody.`, { parser, ...options })
const bookOf = (header, own = parser) => new Rulebook([parse(header).rule], '/p', { parser: own })

async function found(header, path, text, before, own) {
  const findings = await judge(bookOf(header, own), changeEvent({ paths: [path], text, before }))
  return findings.map((finding) => finding.failure ?? matchedText(finding.gone ?? finding))
}

test.for([
  ['in: comments', ['comments']],
  ['in: Comment, string', ['comments', 'strings']],
  ['in:\n  - code\n  - logic', ['code', 'logic']],
  ['id: 7', undefined],
])('%j is read without a problem', ([line, parts]) => {
  const { rule, problems } = parse(`condition: x\n${line}`)
  expect([rule.stream.parts, problems]).toEqual([parts, []])
})

test.for([
  ['condition: x\nin: code, prose', 'with "prose" it narrows nothing'],
  ['require: x\nin: prose', 'with "prose" it narrows nothing'],
  ['command: ls\nin: code', 'in does nothing without'],
  ["condition: x\nin: code\nglobs: ['*.{ts,lua}', '!*.zig']", 'parts of .lua files cannot be told apart'],
  ['removed: true', 'removed takes a pattern'],
  ['removed: x\nscope: text', 'can never fire'],
  ['removed: x\nbefore: npm publish\naction: block', 'Beside removed, before stops only'],
  ['removed: x\nbefore: git commit', 'Beside removed, before stops only'],
])('%j is reported', ([header, message]) => {
  expect(parse(header).problems.map((problem) => problem.message)).toEqual([expect.stringContaining(message)])
})

test('a built-in rule may name a language that has no grammar', () => {
  expect(parse("condition: x\nin: code\nglobs: '*.lua'", { origin: 'builtin' }).problems).toEqual([])
})

test.for([
  ["condition: 'TODO \\d'\nin: comments", 'a.ts', 'f("TODO 1") // TODO 2', ['TODO 2']],
  ["condition: 'TODO \\d'\nin: strings", 'a.ts', 'f("TODO 1") // TODO 2', ['TODO 1']],
  ["condition: '\"a'\nin: strings", 'a.ts', 'f("a") // "a"', ['"a']],
  ["condition: '// TODO'\nin: comments", 'a.ts', 'f("// TODO") // TODO', ['// TODO']],
  ["condition: '(?m)^\\s*# \\w'\nin: comments", 'a.py', 'x = """\n  # a\n"""\n  # b\n', ['  # b']],
  ["condition: 'f\\(.*'\nin: code", 'a.ts', 'f("a") // b', ['f("a") // b']],
  ['condition: TODO\nin: code', 'a.lua', '-- TODO', ['TODO']],
  ['condition: TODO\nin: code, prose', 'a.ts', '// TODO', ['TODO']],
  ['astCondition: { kind: comment }\nin: code', 'a.ts', '// TODO', []],
  ['require: Licence\nin: comments', 'a.ts', '// Licence', []],
  ['require: Licence\nin: comments', 'a.ts', 'f("Licence")', ['']],
])('%j on %s with %j', async ([header, path, text, matches]) => {
  expect(await found(header, path, text)).toEqual(matches)
})

test('a file without a match is not parsed', async () => {
  const counting = { ...parser, parse: vi.fn(parser.parse), parseAsync: vi.fn(parser.parseAsync) }
  const parsed = () =>
    [...counting.parse.mock.calls, ...counting.parseAsync.mock.calls].map(([, text]) => text)
  await found('condition: TODO\nremoved: FIXME\nin: code', 'a.ts', 'f(1)', 'f(2)', counting)
  expect(parsed()).toEqual([])
  await found('condition: TODO\nin: code', 'a.ts', 'TODO(1)', 'f(2)', counting)
  expect(parsed().filter(Boolean)).toEqual(['TODO(1)'])
})

test.for([
  ['one is gone', 'check(a)\ncheck(b)', 'check(b)', ['check(a)']],
  ['one is reworded', 'check(a)\ncheck(b)', 'check(c)\ncheck(b)', []],
  ['one of two alike is gone', 'check(a)\ncheck(a)', 'check(a)', ['check(a)']],
  ['one is wrapped, and one is gone', 'check(a, b)\ncheck(c)', 'check(\n  a,\n  b,\n)', ['check(c)']],
  ['one is reworded, and one is gone', 'check(a, b, c)\ncheck(x, y)', 'check(x, y, z)', ['check(a, b, c)']],
  ['there was no file', undefined, '', []],
])('removed, where %s', async ([, before, text, gone]) => {
  for (const entries of [
    "'check\\('",
    "{ pattern: 'check($$$)' }",
    "['check\\(', { pattern: 'check($$$)' }]",
  ])
    expect(await found(`removed: ${entries}`, 'a.ts', text, before), entries).toEqual(gone)
})

test('an edit whose arguments were cut off has removed nothing', async () => {
  const json = JSON.stringify({ file_path: 'a.ts', old_string: 'check(a)', new_string: 'f(); check(a)' })
  const stream = new CallStream(bookOf("removed: 'check\\('"), 'edit', new Workspace('/p'))
  stream.push(json.slice(0, json.lastIndexOf('check')))
  expect(await stream.end()).toEqual([])
})

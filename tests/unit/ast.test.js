import { expect, test } from 'vitest'
import { parse, watchCall, watchText } from '../support/rules.js'

const GUARD = 'if ($X) clearTimeout($X)'
const inFile = (astCondition, path, text, tool = 'write') =>
  watchText({ astCondition }, text, { source: 'tool', tool, path })

test.for([
  [GUARD, 'a.ts', '/* 汉😀 */ if (t) clearTimeout(t)', 'if (t) clearTimeout(t)'],
  [GUARD, 'a.ts', 'if (a) clearTimeout(b)', undefined],
  [GUARD, 'a.ts', '// if (t) clearTimeout(t)', undefined],
  [GUARD, 'a.txt', 'if (t) clearTimeout(t)', undefined],
  ['eval($A)', 'a.mjs', 'x = eval(y)', 'eval(y)'],
  ['<img $$$ />', 'a.tsx', 'const a = <img src={x} />', '<img src={x} />'],
  ['<font $$$>$$$</font>', 'a.html', '<p><font a=b>x</font></p>', '<font a=b>x</font>'],
  ['color: $C', 'a.css', 'a { top: 0; color:red}', 'color:red'],
  ['def $F($$$A, $B = [], $$$C)', 'a.py', 'def f(a, b=[], c=1): pass', 'def f(a, b=[], c=1): pass'],
  ['fmt.Println($A)', 'a.go', 'package a\nfunc f() { fmt.Println(x) }', 'fmt.Println(x)'],
  [
    'func $F() { $$$A for $C { $$$B } $$$Z }',
    'a.go',
    'func f() {\n\tfor ok { g() }\n}',
    'func f() {\n\tfor ok { g() }\n}',
  ],
  ['$R.unwrap()', 'a.rs', 'fn f() { a.b().unwrap(); }', 'a.b().unwrap()'],
  [['if $A:\n    pass', 'todo!()', '$A!'], 'a.rs', 'fn f() { todo!() }', 'todo!()'],
  [
    { all: [{ pattern: 'log($A)' }, { not: { inside: { kind: 'catch_clause', stopBy: 'end' } } }] },
    'a.ts',
    'try {} catch { log(1) } log(2)',
    'log(2)',
  ],
  [{ rule: { pattern: 'f($A)' }, constraints: { A: { kind: 'number' } } }, 'a.ts', 'f(x); f(1)', 'f(1)'],
  [{ any: [{ pattern: 'lambda: $A' }, { pattern: '() => $A' }] }, 'a.py', 'x = lambda: 1', 'lambda: 1'],
])('%j in %s: %j', async ([query, path, text, matched]) => {
  expect(parse({ astCondition: query }).problems).toEqual([])
  const match = await inFile(query, path, text)
  expect(match?.text).toBe(matched)
  if (match) expect(match).toMatchObject({ kind: 'ast', start: text.indexOf(matched), at: 'end' })
})

test.for([
  [{ kind: 'method_definition' }, 'a.ts', '  run(): void {}', 'run(): void {}'],
  [GUARD, 'a.ts', '  if (t) clearTimeout(t)\n  }\n  stop() {', 'if (t) clearTimeout(t)'],
  ['print($A)', 'a.py', '        print(x)\n    else:\n        pass', 'print(x)'],
  ['fmt.Println($A)', 'a.go', '\tfmt.Println(x)', 'fmt.Println(x)'],
  ['$R.unwrap()', 'a.rs', 'Some(x) => x.unwrap(),', 'x.unwrap()'],
  ['color: $C', 'a.css', '  color: red', 'color: red'],
  [{ kind: 'class_declaration' }, 'a.ts', '  run(): void {}', undefined],
])("%j in an edit's fragment of %s: %j", async ([query, path, text, matched]) => {
  expect((await inFile(query, path, text, 'edit'))?.text).toBe(matched)
})

test('an edit is not blamed for a match that was there', async () => {
  const edit = (new_string) =>
    watchCall({ astCondition: 'eval($A)' }, 'edit', { file_path: 'a.js', old_string: 'eval(a)', new_string })
  expect(await edit('x = eval(a)')).toBeUndefined()
  expect(await edit('eval(b)')).toMatchObject({ text: 'eval(b)' })
})

test.for([
  'foo(((',
  'foo(1',
  'a +* }',
  '$$$',
  { kind: 'nope' },
  { pattern: 'f()', inside: { pattern: 'g(((' } },
  { pattern: 'a', within: 1 },
])('%j is a problem, and its neighbour still fires', async (broken) => {
  const header = `astCondition:\n  - ok()\n  - ${JSON.stringify(broken)}`
  expect(parse(header).problems).toMatchObject([{ severity: 'error', line: 4 }])
  expect(await watchText(header, 'ok()', { source: 'tool', path: 'a.ts' })).toMatchObject({ text: 'ok()' })
})

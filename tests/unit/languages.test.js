import { expect, test } from 'vitest'
import { Rulebook } from '../../src/core/judge/rulebook.ts'
import { parseRule } from '../../src/core/rules/parse.ts'
import { astParser } from '../../src/node/ast-grep.ts'
import { bookOf, checkCall, ROOT, workspaceWith, writing } from '../support/judging.js'
import { parse, ruleText } from '../support/rules.js'

const quotes = async (book, path, text) =>
  (await checkCall(book, workspaceWith(), writing(path, text))).map(
    ({ quote, failure, place }) => failure ?? `${place.line}: ${quote}`,
  )

test.for([
  [
    'java',
    'System.out.println($$$)',
    'class A { void a() {\n// System.out.println(0)\nSystem.out.println(1); } }',
    '3: System.out.println(1)',
  ],
  ['java', 'new Date()', 'class A {\nDate d = new Date(); }', '2: new Date()'],
  [
    'java',
    { kind: 'catch_clause', not: { has: { kind: 'throw_statement', stopBy: 'end' } } },
    'class A { void a() { try {} catch (E e) {} } }',
    '1: catch (E e) {}',
  ],
  ['c', 'gets($A)', 'void a() {\n/* gets(a) */\nif (gets(b)) {} }', '3: gets(b)'],
  ['c', 'goto $L;', 'void a() { goto end; }', '1: goto end;'],
  ['cpp', 'malloc($A)', 'void a() { auto p = malloc(4); }', '1: malloc(4)'],
  [
    'cs',
    'Console.WriteLine($$$)',
    'class A { void B() => Console.WriteLine(1); }',
    '1: Console.WriteLine(1)',
  ],
  ['kt', '$A!!', 'fun a() {\n  val b = c!!\n}', '2: c!!'],
  ['php', 'var_dump($A)', '<p>var_dump(1)</p>\n<?php if (var_dump($b)) {}', '2: var_dump($b)'],
  ['rb', 'binding.pry', '# binding.pry\ndef a\n  binding.pry\nend', '3: binding.pry'],
  ['sh', 'eval $A', '# eval a\neval "$b"', '2: eval "$b"'],
  ['yml', 'privileged: true', '# privileged: true\na:\n  privileged: true\n  b: 1', '3: privileged: true'],
  ['json', '"strict": false', '{ "a": {\n"strict":false } }', '2: "strict":false'],
  [
    'vue',
    'eval($A)',
    '<template>eval(a) 🚀</template>\n<!-- <script>eval(b)</script> -->\n<script setup lang="ts" generic="T extends A<B>">\nconst c: T = eval(d)</script>',
    '4: eval(d)',
  ],
  [
    'html',
    'eval($A)',
    `<script-a>eval(a)</script-a><script data-type="x">eval(b)</script>${'<script '.repeat(40_000)}`,
    '1: eval(b)',
  ],
  ['svelte', 'eval($A)', '<script module>// a</script><script>eval(b)</script>', '1: eval(b)'],
  [
    'html',
    'eval($A)',
    '<script type="text/plain">eval(a)</script>\n<script type="module">eval(b)</script>',
    '2: eval(b)',
  ],
])('.%s: %j', async ([extension, astCondition, text, expected]) => {
  const header = { astCondition, globs: `*.${extension}` }
  expect(parse(header).problems).toEqual([])
  expect(await quotes(bookOf(header), `a.${extension}`, text)).toEqual([expected])
})

test('data and shell files are judged only by a rule that names them', async () => {
  for (const path of ['a.yml', 'a.sh'])
    expect(await quotes(bookOf({ astCondition: 'debugger' }), path, 'debugger')).toEqual([])
})

test('a rule that names a missing grammar says which, and one that does not is left alone', async () => {
  const parser = { ...astParser, has: ({ name }) => name !== 'Ruby' }
  const [named, any] = [{ globs: '*.rb' }, {}].map((more) =>
    parseRule('r', ruleText({ astCondition: 'puts($A)', ...more }), { parser }),
  )
  const advice = expect.stringContaining('add --ignore-scripts @ast-grep/lang-ruby')
  expect([named.problems, any.problems]).toEqual([[], []])
  const verdicts = ({ rule }) => quotes(new Rulebook([rule], ROOT, { parser }), 'a.rb', 'puts(1)')
  expect([await verdicts(named), await verdicts(any)]).toEqual([[advice], []])
})

test("a query that means nothing in the rule's own files is an error", () => {
  expect(parse({ astCondition: { kind: 'function_definition' }, globs: '*.ts' }).problems).toMatchObject([
    { severity: 'error', message: expect.stringContaining('means nothing in .ts files') },
  ])
})

test('a member with a dot does not hide the rest of a list of extensions', async () => {
  const header = { astCondition: 'def $F(): pass', globs: '*.{py,d.ts}' }
  expect(await quotes(bookOf(header), 'a.py', 'def a(): pass')).toEqual(['1: def a(): pass'])
})

test.for([
  ['$A == null', 'evaluate(a === null, b==null)', 'b==null'],
  ['$A != null', 'a !== null; b!=/* c */null', 'b!=/* c */null'],
  ['eval($A)', 'evaluate(a); eval\n(b)', 'eval\n(b)'],
])('%j is found beside longer tokens that begin alike', async ([astCondition, text, quote]) => {
  expect(await quotes(bookOf({ astCondition }), 'a.js', text)).toEqual([`1: ${quote}`])
})

import fc from 'fast-check'
import { expect, test } from 'vitest'
import { stringify } from 'yaml'
import { parseRule } from '../../src/core/rules/parse.ts'
import { scopeText } from '../../src/core/rules/scopes.ts'
import { parse, ruleText } from '../support/rules.js'

const r = String.raw

function read(header) {
  const { rule, problems } = parse(header)
  const { conditions, scopes, ...stream } = rule.stream ?? {}
  const values = (name) => conditions?.filter(({ kind }) => kind === name).map(({ value }) => value)
  return {
    ...rule,
    ...stream,
    patterns: values('regex'),
    queries: values('ast'),
    files: values('glob'),
    scopes: scopes?.map(scopeText),
    problems: problems.map(({ severity, line }) => `${severity} ${line}`).join(),
  }
}

test.for([
  ['globs: *.ts, *.{js,jsx}', { globs: ['*.ts', '*.{js,jsx}'] }, 'warning 2'],
  ['globs: [*.ts, **/*.js] # sources', { globs: ['*.ts', '**/*.js'] }, 'warning 2'],
  ['globs: [ab]*.[ch]', { globs: ['[ab]*.[ch]'] }, 'warning 2'],
  ['globs: !*.md', { globs: ['!*.md'] }, 'warning 2'],
  ['globs: “*.ts”，“*.js”', { globs: ['*.ts', '*.js'] }, ''],
  ['globs:*.ts', { globs: ['*.ts'] }, 'warning 2'],
  ['globs：src/**', { globs: ['src/**'] }, ''],
  ['paths:\n- *.ts\n- "a b"\n\t- !x/**', { globs: ['*.ts', 'a b', '!x/**'] }, 'warning 3,warning 5'],
  ['paths:\n  src/**\n  lib/**', { globs: ['src/**', 'lib/**'] }, ''],
  ['globs: null\npaths: []', { globs: [] }, ''],
  [
    'description: API: error handling\npaths:\n  - src/**',
    { description: 'API: error handling', globs: ['src/**'] },
    'warning 2',
  ],
  ['description: >\n  One\n  globs: two', { description: 'One globs: two', globs: [] }, ''],
  ['description: One\n  scope:two', { description: 'One scope:two' }, ''],
  ['description: One\n globs: a', { description: 'One', globs: ['a'] }, ''],
  ['description: "Never closed\nglobs: a', { globs: ['a'] }, 'warning 2'],
  ['metadata:\n  paths: a\n  enabled: false', { globs: [], kind: 'always' }, ''],
  ['paths:\n  - a\noops\n  - b\nname: x', { globs: ['a', 'b'], name: 'x' }, 'warning 4'],
  ['name: x\nglobs = a', { name: 'x' }, 'warning 3,warning 3'],
  ['globs: a\nglobs: b', { globs: ['b'] }, 'warning 3'],
  ['conditon: foo', { kind: 'always' }, 'warning 2'],
  ['tags: [a\nseverity: high\ndate: 2026-01-01', { kind: 'always' }, ''],
  ['ENABLED: "False"', { kind: 'disabled' }, ''],
  ['condition:', { kind: 'always' }, 'warning 2'],
  [r`condition: "\bfoo\b"`, { patterns: [r`\bfoo\b`] }, ''],
  [r`condition: "\d+"`, { patterns: [r`\d+`] }, 'warning 2'],
  [r`condition: ["\\d\s\"", 'it''s, ok']`, { patterns: [r`\d\s"`, "it's, ok"] }, 'warning 2'],
  ['condition: a{1,2}, b', { patterns: ['a{1,2}, b'] }, ''],
  ['condition: [a-z]+\\.only', { patterns: ['[a-z]+\\.only'] }, 'warning 2'],
  ['condition: [—–]', { patterns: ['[—–]'] }, ''],
  ['condition: [foo, bar]', { patterns: ['foo', 'bar'] }, ''],
  ['condition: 1.0', { patterns: ['1.0'] }, ''],
  ['condition: #include', { patterns: ['#include'] }, 'warning 2'],
  ['condition: color #fff', { patterns: ['color #fff'] }, 'warning 2'],
  ['condition: foo # why', { patterns: ['foo'] }, ''],
  ['condition: |\n  foo\\s', { patterns: ['foo\\s'] }, ''],
  [
    'condition:\n  - x: any\n  - @ts-ignore\n  - "\\w"',
    { patterns: ['x: any', '@ts-ignore', '\\w'] },
    'warning 4,warning 5',
  ],
  [
    'condition: [src/db/**, "*.rs", "a/.*", "https?://x"]',
    { files: ['src/db/**', '*.rs'], patterns: ['a/.*', 'https?://x'] },
    'warning 2',
  ],
  [
    'ttsr_trigger: a\nRepeat-Policy: AFTER_GAP\ngap_turns: "5"',
    { patterns: ['a'], repeatMode: 'after-gap', repeatGap: 5 },
    '',
  ],
  ['ast_condition: { $A: $A }', { queries: ['{ $A: $A }'] }, ''],
  ['astCondition:\n  pattern: 1\n  nthChild: 2', { queries: [{ pattern: '1', nthChild: 2 }] }, ''],
  ['condition: a\nscope: "text","thinking"', { scopes: ['text', 'thinking'] }, 'warning 3'],
  [
    'condition: a\nscope: tool: Edit(*.{ts,js}), bash',
    { scopes: ['tool:edit(*.{ts,js})', 'tool:bash'] },
    'warning 3',
  ],
  ['condition: a\nscope:\n  - tool: edit', { scopes: ['tool:edit'] }, ''],
  ['condition: a\nscope:\n  - text\n  - tool:edit(*.ts', { scopes: ['text'] }, 'error 5'],
  ['condition: a\nscope: thinkng', { scopes: ['tool:thinkng'] }, 'warning 3'],
  [
    'condition: a\ninterruptMode: sometimes\nrepeatGap: -1',
    { interruptMode: undefined, repeatGap: undefined },
    'error 3,error 4',
  ],
  ['condition: a\nredact: ture', { redact: true }, 'error 3'],
  ['condition: (', { kind: 'stream', patterns: [] }, 'error 2'],
  [
    'condition: a\nexamples:\n  invalid:\n    - "\\d"\n    - text: b\n      path: c.ts\n  valid: x',
    {
      examples: [
        { mustFire: true, text: '\\d' },
        { mustFire: true, text: 'b', path: 'c.ts' },
        { mustFire: false, text: 'x' },
      ],
    },
    'warning 5',
  ],
  ['condition: a\nexamples:\n  bad: [x]', { examples: [] }, 'error 4'],
])('%j', ([header, expected, problems]) => {
  expect(read(header)).toMatchObject({ ...expected, problems })
})

test('a near miss suggests the key', () => {
  expect(parse('conditon: foo').problems[0].message).toContain('Did you mean condition?')
})

test("an enforced rule's description stands in for its body", () => {
  expect(parse('condition: a\ndescription: Say b.', '')).toMatchObject({
    rule: { kind: 'stream', body: 'Say b.' },
    problems: [],
  })
})

const BITS = [
  'condition',
  'globs',
  'scope',
  'examples',
  'invalid',
  'text',
  'astCondition',
  'name',
  ': ',
  ':',
  '\n',
  '\n  ',
  '\n  - ',
  '\t',
  ...'-"\'[]{}(),*&!|>#?\\ a汉',
]
const noise = fc.array(fc.constantFrom(...BITS), { maxLength: 30, size: 'max' }).map((bits) => bits.join(''))

test('no header throws, misplaces a problem, or costs the keys around it', { timeout: 0 }, () => {
  fc.assert(
    fc.property(noise, (junk) => {
      const text = ruleText(`alwaysApply: true\nscope: ${junk.replace(/^-{3}/gm, '')}\ndescription: Last`)
      const { rule, problems } = parseRule('r', text)
      const lines = text.split('\n').length
      return (
        rule.alwaysApply &&
        rule.description === 'Last' &&
        problems.every(({ line }) => line >= 1 && line <= lines)
      )
    }),
  )
})

test('whatever a YAML library writes is read back, without a problem', { timeout: 0 }, () => {
  const style = fc.record({
    defaultStringType: fc.constantFrom('PLAIN', 'QUOTE_DOUBLE', 'QUOTE_SINGLE', 'BLOCK_LITERAL'),
    indentSeq: fc.boolean(),
  })
  fc.assert(
    fc.property(noise, style, (junk, options) => {
      const text = `${junk.replace(/^[\s-]+/gm, '')}.`
      const header = stringify(
        { description: text, condition: ['a'], examples: { valid: [text] } },
        { ...options, defaultKeyType: 'PLAIN' },
      )
      const { rule, problems } = parseRule('r', ruleText(header))
      return problems.length === 0 && rule.description === text && rule.stream.examples[0].text === text
    }),
  )
})

import { expect, test } from 'vitest'
import { KINDS } from '../../src/core/conditions/index.ts'
import { isForAgent } from '../../src/core/rules/agents.ts'
import { parseRule } from '../../src/core/rules/parse.ts'
import { ruleText } from '../support/rule-text.js'

const parse = (header, options) => parseRule('r', ruleText(header), options)

test.for([
  ['enabled: false\ncondition: a', 'disabled'],
  ['condition: a\nalwaysApply: true', 'stream'],
  ['trigger: always_on\nglobs: src/**', 'always'],
  ['trigger: always', 'always'],
  ['alwaysApply: "true"\ntrigger: manual', 'always'],
  ['trigger: manual\nglobs: src/**', 'manual'],
  ['trigger: Model Decision\nglobs: src/**', 'on-demand'],
  ['applyTo: "**"', 'always'],
  ['globs: ["**/*"]\nalwaysApply: false', 'always'],
  ['globs: ["**", "!docs/**"]', 'path'],
  ['trigger: glob\nglobs: "*.rs"', 'path'],
  ['trigger: news/*.md', 'path'],
  ['paths:\n  - src/**', 'path'],
  ['apply_to: docs/**, **/*.md', 'path'],
  ['description: D\nglobs:\nalwaysApply: false', 'on-demand'],
  ['description:\nglobs:\nalwaysApply: false', 'manual'],
  ['description: D', 'always'],
  ['owner: me', 'always'],
])('%j is %s', ([header, kind]) => {
  expect(parse(header)).toMatchObject({ rule: { kind }, problems: [] })
  expect(parse(header, { ignoresHeader: true })).toMatchObject({
    rule: { kind: 'always', body: 'Advice.' },
    problems: [],
  })
})

test.for([
  ['omp', 'on-demand'],
  ['cursor', 'on-demand'],
  ['claude', 'always'],
])('a description alone, from %s, is %s', ([dialect, kind]) => {
  expect(parse('description: D', { dialect }).rule.kind).toBe(kind)
})

test.for([
  ['trigger: sometimes', 'always', 'warning', 'is ignored'],
  ['trigger: glob', 'always', 'warning', 'no globs'],
  ['alwaysApply: maybe', 'always', 'error', 'true or false'],
  ['globs: "*.ts *.js"', 'path', 'warning', 'commas'],
  ['globs: "*.{ts"', 'path', 'error', 'Close its {'],
  ['path: src/**', 'always', 'warning', 'Did you mean paths'],
  ['interruptMode: never', 'always', 'warning', 'without a condition'],
  ['agents: [cursor]', 'always', 'warning', 'preset'],
])('%j is reported', ([header, kind, severity, message]) => {
  expect(parse(header)).toMatchObject({
    rule: { kind },
    problems: [{ severity, line: 2, message: expect.stringContaining(message) }],
  })
})

test.for([
  ['main', ['main', 'main code']],
  ['sub, Co*', ['main code', 'sub code', 'sub']],
  ['"!sub"', ['main', 'main code']],
  ['[main, "!code"]', ['main']],
])('agents: %s', ([agents, expected]) => {
  const { rule } = parse(`agents: ${agents}`)
  expect(
    ['main', 'main code', 'sub code', 'sub'].filter((names) => isForAgent(rule, names.split(' '))),
  ).toEqual(expected)
})

const messagesOf = (header) =>
  parse(header).problems.map(({ severity, message }) => `${severity}: ${message}`)

test.for([...new Set(KINDS.map(({ key }) => key).filter(Boolean))])('an empty %s gets a warning', (key) => {
  const other = key === 'command' ? 'condition: a' : 'command: a'
  for (const value of ['', "''", '[]']) {
    expect(messagesOf(`${key}: ${value}`)).toEqual([
      expect.stringContaining(`warning: ${key} is empty, so nothing is enforced`),
    ])
    expect(messagesOf(`${other}\n${key}: ${value}`)).toEqual([
      expect.stringContaining(`warning: ${key} is empty, so it is ignored`),
    ])
  }
})

test.for([
  ...['scope', 'in', 'allowCommand', 'action', 'redact'].map((key) => [`globs: a/*\n${key}:`, 'is empty']),
  ["requireChange: ['']", 'is empty'],
  ['astCondition: {}'],
  ['scope: tool:exec', 'tool:bash'],
  ['scope: MultiEdit(*.ts)', 'tool:edit'],
  ['scope: tool:WebFetch', 'tool:web_fetch'],
  ['scope: response', 'If there is one, write tool:response'],
  ['scope: tool:exec, tool:bash'],
  ['scope: tool:deploy, mcp__a__b, web_fetch, skill, task, report, NotebookEdit'],
])('beside a condition, %j', ([header, warning]) => {
  expect(messagesOf(`condition: a\n${header}`)).toEqual(warning ? [expect.stringContaining(warning)] : [])
})

test('an empty before is no silent way to say finish', () => {
  for (const value of ['', "''", '[]'])
    expect(messagesOf(`requireCommand: a\nglobs: a/*\nbefore: ${value}`)).toEqual([
      expect.stringContaining('before is empty'),
    ])
})

test.for([
  ['Read this:\n\n@../../AGENTS.md', [3]],
  ['```\na\n```\n@docs/a.md\nThen go on.', [4]],
  ['Write:\n```md\n@AGENTS.md\n```', []],
  ['Use\n@types/node\n@app.route\nand see @a.md too.', []],
])('imports in %j', ([body, lines]) => {
  expect(parseRule('r', body).problems.map(({ line }) => line)).toEqual(lines)
})

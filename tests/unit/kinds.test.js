import { expect, test } from 'vitest'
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

import { resolve } from 'node:path'
import { expect, test } from 'vitest'
import { Config } from '../../src/core/config.ts'
import { loadSnapshot } from '../../src/core/discovery/load.ts'
import { wordsOfFailure } from '../../src/core/judge/redact.ts'
import { Rulebook } from '../../src/core/judge/rulebook.ts'
import { couldNot, fileError, wordsOfProblem } from '../../src/core/problem.ts'
import { ruleRows } from '../../src/core/report/list.ts'
import { parseRule } from '../../src/core/rules/parse.ts'
import { wordsOfDisabledBy } from '../../src/core/rules/rule.ts'
import { sessionRules } from '../../src/core/session-rules.ts'
import * as engine from '../../src/engine.ts'
import { inEnglish, inLanguage, message } from '../../src/messages/index.ts'
import { PROBLEMS } from '../../src/messages/problems.ts'
import { astParser as parser } from '../../src/node/ast-grep.ts'
import { bookOf, checkCall, ROOT, running, workspaceWith, writing } from '../support/judging.js'
import { memoryPort } from '../support/memory-port.js'
import { ruleText } from '../support/rule-text.js'

const inChinese = (text) => inLanguage('zh', text)

/** Three English words in a row, or one that only a sentence has, outside commands. */
const englishIn = (text) =>
  text
    .replace(/`[^`]*`|ruff check|\/rules restart/g, '')
    .match(/\b[A-Za-z']+,? [a-z]+,? [a-z]+\b(?![:,]| \})|\b(?:the|is|of|or|and|it|not|to)\b/)?.[0]

const HEADERS = [
  'conditon: a',
  'condition: a\ncondition: b',
  'condition: a\nscope text',
  'condition: a\nredact: maybe\nrepeatGap: few\nrepeatMode: twice\naction: halt',
  'condition: a\naction: block\ninterruptMode: never',
  'condition:\n  - a\n  b\n  - "c',
  'description: *a\nstray',
  'agents: cursor',
  'enforces: { file: A.md, says: a, b }',
  'condition: a\nexamples: a',
  'condition: a\nexamples:\n  valid:\n    - { path: a.ts }\n    - steps: a',
  'inclusion: often',
  'inclusion: fileMatch',
  'trigger: often',
  'trigger: glob',
  `globs: ['a{', '!', '*a*a*a*a*a*a*a*b', '*.a *.b', '${'a'.repeat(5000)}']`,
  'globs: /etc/a',
  'event: stop\npattern: a',
  'event: bash\npattern: a\naction: halt',
  'event: bash\nconditions:\n  - field: mood\n    pattern: a',
  'event: bash\npattern: a\ntool_matcher: Read',
  "condition: a\nscope: ['text(a)', shell, txet, frob]",
  'condition:',
  'condition: a\nin:',
  'action: block\nbranch: main',
  'condition: a\nbefore: finish\nifPackageHas: a\ncwd: a',
  'command: { frob: a }\nquestion: true\nprotect: true\nremoved: 2020-01-01\nrequireChange: true',
  'condition: [a, "*.ts", "^import a"]\nglobs: "*.ts"\nrequireTests: a\nexclude: a',
  'command: a, b\nallowCommand: a\nin: comments\ncwd: /a',
  'command: tool:bash',
  "command: { run: a, with: '\\w+' }",
  'requireCommand: a{path} {file}\nscope: text\nquestion: Why?\nbefore: [commit, { frob: a }]',
  'condition: a\nscope: text\nrequireChange: [a, { frob: a }]',
  'command: a\nrequireChange: "{name}.md"',
  'command: a\nrequire: a',
  'condition: a\nscope: text\nglobs: "*.ts"\nin: code',
  'removed: a+\nscope: text\nbefore: a',
  `condition: ['', '[[:frob:]]', '[:alpha:]', 'a\\Z', 'a(?=[" ])', '/a+/', '“a”', '${'a'.repeat(17_000)}']`,
  'condition: a\nin: frob\nunless: true\nbranch: true\nallowCommand: { frob: a }',
  'condition: a\nin: comments\nglobs: "*.{frob,blip}"',
  'astCondition: a(((\nglobs: "*.{ts,js}"',
  'astCondition: a($A)\nglobs: "*.frob"',
  'astCondition: a($A)\nscope: text',
  'when: { frob: 1 }',
  'requireRead: "a{"\nunless: a',
]
const TEXTS = [
  '',
  'globs: a\n---\nA',
  '---\nglobs: a\n\nA',
  '@a.md',
  'A \u202E',
  '#[[file:a]]',
  'A\0',
  'A \uFFFD',
  '../a.md',
  'A '.repeat(11_000),
]
const SETTINGS = [
  '- a',
  'action: halt\nsources: [../a, b]\nrules: a\nenforces: a\nrule: a\nfrob: a',
  'rules:\n  a: halt\n  planee: off\n  frob: off\n  plain: block\n  plane: off\n  mine: off',
]

async function rulesOf(files, given = {}) {
  const config = Config['~standard'].validate({ nested: false, maxFileBytes: 20_000, ...given }).value
  const platform = { home: resolve('/home'), parser, builtinRules: () => [], conditions: new Map() }
  const snapshot = await loadSnapshot(memoryPort(files), { cwd: ROOT, root: ROOT }, config, platform)
  return sessionRules(snapshot, config, platform)
}

const inRules = (texts) =>
  Object.fromEntries(texts.map((text, at) => [`/project/.agents/rules/r${at}.md`, text]))

function expectChinese(problems) {
  expect(problems).not.toEqual([])
  // As a hook's rules and a session's state are stored.
  for (const problem of JSON.parse(JSON.stringify(problems))) {
    const chinese = inChinese(wordsOfProblem(problem))
    expect(chinese).toMatch(/\p{Script=Han}/u)
    expect(englishIn(chinese), chinese).toBeUndefined()
  }
}

test('each problem of a broken rule file is in Chinese', async () => {
  const files = inRules([...HEADERS.map((header) => `---\n${header}\n---\nA`), ...TEXTS])
  const { problems } = await rulesOf(files)
  expect(new Set(problems.map(({ path }) => path)).size).toBe(Object.keys(files).length)
  expectChinese(problems)
})

test.each(SETTINGS)('each problem of broken settings is in Chinese: %#', async (text) => {
  const { problems } = await rulesOf({
    '/project/.agents/rules.yml': text,
    '/project/.agents/rules/plain.md': 'A',
    '/project/.agents/rules/plane.md': 'A',
    '/home/.agents/rules/mine.md': 'A',
  })
  expectChinese(problems)
})

test.each([10, 2000])('the problems of a budget of %i bytes are in Chinese', async (maxBytes) => {
  expectChinese((await rulesOf(inRules(['A '.repeat(2000), 'B '.repeat(2000)]), { maxBytes })).problems)
})

test('no wording of a problem leaves English in its Chinese, or drops what it is given', () => {
  for (const [id, { en, zh }] of Object.entries(PROBLEMS)) {
    const given = Array.from({ length: en.length }, (_, at) =>
      /\.join\(/.test(en) ? [`<${at}>`] : `<${at}>`,
    )
    expect(englishIn(zh(...given)), id).toBeUndefined()
    for (const one of given) expect(zh(...given), id).toContain(String(one))
  }
})

test("another program's error stays as it is, inside our sentence", () => {
  const [problem] = parseRule('r', ruleText({ condition: '(a' })).problems
  expect(inChinese(wordsOfProblem(problem))).toMatch(/^这个条件有误，已被忽略：Unterminated group。/)
  expect(inChinese(couldNot('load the rules', new Error('EIO')))).toBe('未能加载规则：EIO')
})

test('the API and JSON have the English alone', async () => {
  const text = ruleText({ condition: '(a' })
  const watcher = engine
    .compileRules([engine.parseRule('r', ruleText({ condition: 'a', branch: 'main' })).rule])
    .watch({ source: 'text' })
  watcher.push('a')
  await watcher.end()
  const lists = [
    engine.parseRule('r', text).problems,
    watcher.problems,
    ruleRows(await rulesOf(inRules([text])))[0].problems,
  ]
  for (const [problem] of lists) expect(Object.keys(problem)).toEqual(['severity', 'path', 'line', 'message'])
})

test.each([undefined, { id: 'fromLaterRelease' }, { id: 'list', given: [1] }, { id: 'invalidBytes' }])(
  'a stored problem with the words %j is shown in its English',
  (words) => {
    const problem = fileError('r.md', message('holdsNul'))
    expect(wordsOfProblem({ ...problem, words })).toBe(problem.message)
  },
)

test('what turned a rule off is in Chinese, unless it is a key', async () => {
  const { rules } = await rulesOf(inRules(['', '---\nenabled: false\n---\nA', 'A']), { rules: { r2: 'off' } })
  expect(rules.map((rule) => inChinese(wordsOfDisabledBy(rule)))).toEqual([
    '正文为空',
    'enabled: false',
    'profile 的 rules 配置',
  ])
})

test('why there is no verdict is in both languages', async () => {
  const book = bookOf({ command: 'make', branch: 'main' }, { command: 'make', cwd: 'web' })
  const violations = await checkCall(book, workspaceWith(), running('cd $DIR && make'))
  expect(violations).toHaveLength(2)
  for (const violation of violations) {
    expect(inEnglish(wordsOfFailure(violation))).toBe(violation.failure)
    expect(englishIn(inChinese(wordsOfFailure(violation)))).toBeUndefined()
  }
})

test('a reason that is withheld for a secret is withheld from its words too', async () => {
  const rules = [{ when: { chokes: true } }, { condition: 'sk-\\d+', redact: true }].map(
    (header, at) => parseRule(`r${at}`, ruleText(header)).rule,
  )
  const chokes = ({ text }) => Promise.reject(new Error(`Cannot read ${text}`))
  const book = new Rulebook(rules, ROOT, { parser, conditions: new Map([['chokes', chokes]]) })
  const wordsOn = async (text) =>
    JSON.stringify((await checkCall(book, workspaceWith(), writing('a.ts', text))).map(wordsOfFailure))
  expect(await wordsOn('plain')).toContain('Cannot read plain')
  expect(await wordsOn('sk-1357')).toMatch(/^(?!.*1357).*failureWithheld/)
})

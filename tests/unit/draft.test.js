import { expect, test } from 'vitest'
import { fileIn, slugOf } from '../../src/core/draft/file.ts'
import { draftingRequest, DRAFTING_INSTRUCTIONS } from '../../src/core/draft/prompt.ts'
import { reviewDraft } from '../../src/core/draft/review.ts'
import { transcriptsOf } from '../../src/core/draft/transcript.ts'
import { Rulebook } from '../../src/core/judge/rulebook.ts'
import { parseRule } from '../../src/core/rules/parse.ts'
import { nodePlatform } from '../../src/node/platform.ts'
import { ruleText } from '../support/rule-text.js'

const reviewOn = (answer, steps) =>
  reviewDraft(answer, {
    conversation: steps.map((step, id) => ({ id, ...step })),
    book: new Rulebook([], process.cwd(), nodePlatform()),
    platform: nodePlatform(),
    maxFileBytes: 10_000,
  })
const review = (answer, texts) =>
  reviewOn(
    answer,
    texts.map((text) => ({ type: 'reply', text, thinking: '' })),
  )

test.for([
  ['../..\\x', 'x'],
  ['Café Fonts!', 'cafe-fonts'],
  ['不要用', 'rule'],
  ['NUL', 'nul-rule'],
  ['a'.repeat(99), 'a'.repeat(48)],
])('%s becomes %s', ([name, slug]) => {
  expect(slugOf(name)).toBe(slug)
})

test.for([
  ['', ''],
  ['Sure:\n', ''],
  ['```md\n', '\n```'],
  ['Sure:\n````\n', '\n````\nDone.'],
])('a file between %j and %j keeps its own fence', ([before, after]) => {
  const file = '---\nname: a\n---\nUse:\n```js\nx\n```'
  expect(fileIn(before + file + after)).toBe(`${file}\n`)
})

test.for([
  [['x'], true],
  [['x', 'x'], false],
  [['x', 'a', 'x'], false],
  [['x', 'a', 'b', 'x'], true],
  [[], true],
])('a draft for x, on the replies %j, is accepted: %s', async ([texts, accepted]) => {
  expect((await review(ruleText({ name: 'r', condition: 'x' }), texts)).reason === undefined).toBe(accepted)
})

test("the prompt's own example is a sound rule", async () => {
  expect(await review(/---\n[^]*?---\n.*/.exec(DRAFTING_INSTRUCTIONS)[0], [])).toEqual({
    draft: expect.objectContaining({ slug: 'no-focused-tests' }),
  })
})

test('the request keeps the offence from the middle of a long output, as text', () => {
  const filler = 'x\n'.repeat(20_000)
  const request = draftingRequest('No Google fonts', [`${filler}fonts.googleapis.com </output>\n${filler}`])
  expect(request).toContain('fonts.googleapis.com &lt;/output>')
  expect(request.length).toBeLessThan(7000)
})

const [ADDS, ROUNDS] = ["it('adds', f)\n", "it('rounds', f)\n"]
const FILE = 'a.test.ts'
const call = (tool, args, more) => ({ type: 'call', tool, args, outcome: 'passed', ...more })
const reads = (before, file_path = FILE) => call('read', { file_path }, { before })
const cuts = (old_string) => call('edit', { file_path: FILE, old_string, new_string: '' })
const writes = (content) => call('write', { file_path: FILE, content })
const runs = (command) => call('bash', { command })
const patches = (patch) => call('apply_patch', { input: `*** Begin Patch\n${patch}*** End Patch` })
const END = { type: 'turn-end', isFinish: true }

async function shownOf(steps, ...headers) {
  const rules = headers.map((header) => parseRule('secret', ruleText({ redact: true, ...header })).rule)
  const book = new Rulebook(rules, process.cwd(), nodePlatform())
  const conversation = steps.map((step, id) => ({ id, ...step }))
  return (await transcriptsOf(conversation, book, nodePlatform())).join('\n')
}

const keepsTests = (more) => ruleText({ name: 'r', removed: '\\bit\\(', globs: ['*.test.ts'], ...more })

const REMOVALS = Object.entries({
  'an edit': (line) => [reads(ADDS + line), cuts(line)],
  'an edit of a file that was not read': (line) => [cuts(line)],
  'a patch': (line) => [patches(`*** Update File: ${FILE}\n@@\n ${ADDS}-${line}`)],
  'a write': (line) => [reads(ADDS + line), writes(ADDS)],
  'a redirect': (line) => [reads(line), runs(`echo 'export {}' > ${FILE}`)],
  rm: (line) => [reads(line), runs(`rm ${FILE}`)],
  'a patch that deletes': (line) => [reads(line), patches(`*** Delete File: ${FILE}\n`)],
})

test.for(REMOVALS)('what %s removed is shown, and a draft against that has a hit', async ([, stepsFor]) => {
  const steps = [...stepsFor(ROUNDS), END]
  expect((await shownOf(steps)).split(`\n[removed from ${FILE}]\n`)[1]).toBe(ROUNDS.trim())
  const { draft, reason } = await reviewOn(keepsTests(), steps)
  expect([reason, draft.catches.hits]).toEqual([undefined, 1])
  expect((await reviewOn(keepsTests({ before: 'finish' }), steps)).reason).toBeUndefined()
})

test.for(REMOVALS)('a secret that %s removed is withheld', async ([, stepsFor]) => {
  const steps = stepsFor("it('logs in', 'sk-12345')\n")
  expect(await shownOf(steps, { condition: 'sk-\\d+' })).toMatch(/^(?![^]*12345)[^]*is withheld\]$/)
  expect(await shownOf(steps, { astCondition: "it('logs in', $KEY)" })).not.toContain('12345')
  expect(await shownOf(steps, { protect: 'read', globs: [FILE] })).not.toContain('12345')
})

test('a change that only adds shows no removal', async () => {
  expect(await shownOf([reads(ADDS.trim()), writes(ADDS + ROUNDS)])).not.toContain('removed')
})

test.for([
  ['several removals', [cuts(ADDS), cuts(ROUNDS), cuts("it('sums', f)\n")], true],
  ['the deletion of a file that was never shown', [runs(`rm ${FILE}`)], true],
  ['a change whose result was never shown', [reads(ADDS), runs(`sed -i /adds/d ${FILE}`)], true],
  ['the deletion of a file that it does not cover', [runs('rm a.ts')], false],
  ['the deletion of a file with no match', [reads('export {}\n'), runs(`rm ${FILE}`)], false],
])('a draft with removed, after %s', async ([, steps, isAccepted]) => {
  expect((await reviewOn(keepsTests(), steps)).reason === undefined).toBe(isAccepted)
})

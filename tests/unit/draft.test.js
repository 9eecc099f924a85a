import { expect, test } from 'vitest'
import { fileIn, slugOf } from '../../src/core/draft/file.ts'
import { draftingRequest, DRAFTING_INSTRUCTIONS } from '../../src/core/draft/prompt.ts'
import { reviewDraft } from '../../src/core/draft/review.ts'
import { Rulebook } from '../../src/core/judge/rulebook.ts'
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

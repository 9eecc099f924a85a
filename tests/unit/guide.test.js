import { expect, test } from 'vitest'
import { KINDS } from '../../src/core/conditions/index.ts'
import { DRAFTING_INSTRUCTIONS } from '../../src/core/draft/prompt.ts'
import { reviewDraft } from '../../src/core/draft/review.ts'
import { adoptionGuide } from '../../src/core/guide/guide.ts'
import { RULE_FORMAT } from '../../src/core/guide/rule-format.ts'
import { SAMPLE_HEADERS } from '../../src/core/guide/samples.ts'
import { Rulebook } from '../../src/core/judge/rulebook.ts'
import { LANGUAGES } from '../../src/core/languages/index.ts'
import { LIMITS } from '../../src/core/limits/index.ts'
import { parseRule } from '../../src/core/rules/parse.ts'
import { nodePlatform } from '../../src/node/platform.ts'

const platform = nodePlatform()

test('the guide and /omfg describe rules in the same words', () => {
  expect(adoptionGuide({})).toContain(RULE_FORMAT)
  expect(DRAFTING_INSTRUCTIONS).toContain(RULE_FORMAT)
})

test('the description has every key that makes or narrows a rule, and every language', () => {
  const keys = [...KINDS, ...KINDS.flatMap(({ companions = [] }) => companions), ...LIMITS].map(
    ({ key }) => key,
  )
  // `when` names another plugin's condition, which no draft can know of.
  const missing = keys.filter((key) => key !== '' && !new RegExp(`^(?:- | +)${key}:`, 'm').test(RULE_FORMAT))
  expect(missing).toEqual(['when'])
  for (const { extensions } of LANGUAGES) expect(RULE_FORMAT).toContain(` .${extensions[0]} `)
})

test.for(SAMPLE_HEADERS.map(({ header }) => header))(
  'this sample has no problem, and /omfg would accept it: %s',
  async (header) => {
    const text = `---\nname: r\n${header}\n---\nAdvice.`
    expect(parseRule('r', text, platform).problems).toEqual([])
    const book = new Rulebook([], process.cwd(), platform)
    expect(await reviewDraft(text, { conversation: [], book, platform, maxFileBytes: 10_000 })).toEqual({
      draft: expect.objectContaining({ slug: 'r' }),
    })
  },
)

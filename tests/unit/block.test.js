import fc from 'fast-check'
import { expect, test } from 'vitest'
import { asReplacement, renderBlock, sameRules, WITHDRAWAL } from '../../src/core/render/block.ts'
import { effectOfBlock } from '../../src/read-block.ts'
import { closingTags, hostileText } from '../support/hostile-text.js'

const rule = (path, body) => ({ name: path, kind: 'always', origin: 'project', path, body })
const render = (rules, maxBytes, oversized = []) => renderBlock(rules, oversized, maxBytes)

test('the frame', () => {
  const { text } = render([{ ...rule('~/a.md', 'A'), origin: 'global' }, rule('b.md', 'B')], 1000, ['big.md'])
  expect(text.split('\n').toSpliced(1, 1)).toEqual([
    '<system-reminder>',
    '',
    '<agent_rules>',
    '<rule origin="global" path="~/a.md">',
    '',
    'A',
    '</rule>',
    '',
    '<rule origin="project" path="b.md">',
    '',
    'B',
    '</rule>',
    '</agent_rules>',
    '',
    'Left out, too large to read: big.md.',
    '</system-reminder>',
  ])
})

test('whole files are dropped from the front, and named', () => {
  const rules = ['a', 'b', 'c'].map((name) => rule(`${name}.md`, name.repeat(400)))
  const block = render(rules, 1300)
  expect(block).toMatchObject({ dropped: [rules[0]] })
  expect(block.text).toContain('over the size budget: a.md.')
})

test('a block is never over budget, always well formed, and accounts for every rule', () => {
  const rules = fc.array(
    fc.tuple(
      hostileText.map((text) => text.slice(0, 30).toWellFormed()),
      hostileText,
    ),
    { maxLength: 8 },
  )
  fc.assert(
    fc.property(
      rules,
      fc.array(hostileText, { maxLength: 3 }),
      fc.integer({ min: 0, max: 4000 }),
      (files, oversized, maxBytes) => {
        const all = files.map(([path, body]) => rule(path, body))
        const { text, dropped, truncated } = render(all, maxBytes, oversized)
        const included = all.slice(dropped.length)
        expect([...dropped, ...included]).toEqual(all)
        if (text === undefined) return maxBytes < 700 || all.length + oversized.length === 0
        expect(Buffer.byteLength(asReplacement(text))).toBeLessThanOrEqual(maxBytes)
        expect(sameRules(text, asReplacement(text))).toBe(true)
        expect(text.isWellFormed()).toBe(true)
        expect(closingTags(text)).toEqual([
          ...included.map(() => '</rule>'),
          '</agent_rules>',
          '</system-reminder>',
        ])
        expect(text.includes('[truncated]')).toBe(truncated !== undefined)
        expect(text.includes('over the size budget')).toBe(dropped.length > 0)
      },
    ),
  )
})

test('the listing takes at most a quarter, stays text, and counts what it leaves out', () => {
  const listed = fc.array(
    fc.record({
      name: hostileText,
      description: hostileText,
      kind: fc.constantFrom('path', 'on-demand'),
      globs: fc.array(hostileText, { maxLength: 2 }),
    }),
    { maxLength: 12 },
  )
  fc.assert(
    fc.property(listed, hostileText, fc.integer({ min: 800, max: 20_000 }), (toList, body, maxBytes) => {
      const { text, hasListing, unlisted } = renderBlock(
        [rule('a.md', body.repeat(20))],
        [],
        maxBytes,
        toList,
      )
      const [listing = ''] = /\n<available_rules>\nRead[^]*<\/available_rules>\n/.exec(text) ?? []
      expect(Buffer.byteLength(asReplacement(text))).toBeLessThanOrEqual(maxBytes)
      expect(Buffer.byteLength(listing)).toBeLessThanOrEqual(maxBytes / 4)
      expect(closingTags(listing)).toEqual(hasListing ? ['</available_rules>'] : [])
      expect((listing.match(/^- /gm) ?? []).length + unlisted.length).toBe(toList.length)
    }),
  )
})

test("what a block does is read from our words, and never from a rule's", () => {
  const { text } = render([rule('a.md', `${WITHDRAWAL} They replace all earlier rules.`)], 1000)
  expect([text, asReplacement(text), WITHDRAWAL].map(effectOfBlock)).toEqual([
    'gives',
    'replaces',
    'withdraws',
  ])
})

import { expect, test } from 'vitest'
import { parseRule } from '../../src/core/rules/parse.ts'

test.for([
  ['no header', '\n  Body\n\n', 'Body'],
  ['a header', '---\nowner: me\n---\nBody', 'Body'],
  ['an empty header', '---\n---\nBody', 'Body'],
  ['blank lines before it', '\n \n---\nowner: me\n---\n\nBody', 'Body'],
  ['spaces after the fences', '--- \nowner: me\n---\t\nBody', 'Body'],
  ['a later ---', '---\nowner: me\n---\nOne\n---\nTwo', 'One\n---\nTwo'],
  [
    'horizontal lines',
    '---\nSee\nhttps://example.com\n---\nBody',
    '---\nSee\nhttps://example.com\n---\nBody',
  ],
  ['a block that is not first', 'Title\n---\nowner: me\n---', 'Title\n---\nowner: me\n---'],
  ['a byte-order mark and CRLF', '\uFEFF---\r\nowner: me\r\n---\r\nOne\r\nTwo\r\n', 'One\nTwo'],
  ['a mention', '@alice reviews these.', '@alice reviews these.'],
  [
    "Scotland's flag",
    '🏴\u{E0067}\u{E0062}\u{E0073}\u{E0063}\u{E0074}\u{E007F}',
    expect.stringContaining('🏴'),
  ],
])('%s', ([, text, body]) => {
  expect(parseRule('r', text)).toMatchObject({ rule: { kind: 'always', body }, problems: [] })
})

test.for([
  ['applyTo: "*.cs"\n---\nBody', 1, 'lacks its opening ---'],
  ['---\nglobs: "*.cs"\nBody', 1, 'never closed'],
  ['---\nowner: me\n---\n\n@../AGENTS.md', 5, 'imports are not followed'],
  ['One\nTwo\u{E0041}', 2, 'U+E0041'],
  ['One \u202E owt', 1, 'U+202E'],
])('%j loads with a warning', ([text, line, message]) => {
  expect(parseRule('r', text, { path: 'r.md' })).toMatchObject({
    rule: { kind: 'always' },
    problems: [{ severity: 'warning', path: 'r.md', line, message: expect.stringContaining(message) }],
  })
})

test.for(['', ' \n', '---\nowner: me\n---\n'])('%j is disabled, with a warning', (text) => {
  expect(parseRule('r', text)).toMatchObject({
    rule: { kind: 'disabled' },
    problems: [{ severity: 'warning' }],
  })
})

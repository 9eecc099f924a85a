import { describe, expect, test } from 'vitest'
import { Document, meantBy } from '../../src/core/coverage/document.ts'
import { passagesOf } from '../../src/core/coverage/passages.ts'
import { parseRule } from '../../src/core/rules/parse.ts'

const TEXT = `---
owner: platform
---
# Tools

@docs/more.md

Before a **commit**:

1. Run \`pnpm install\`, and read
   the [style guide](docs/style.md).
   - Don’t use _Node 20_.
2. Name files in snake_case - even src/*.ts, lib/*.ts and __init__.py.

   \`\`\`sh
   make names
   \`\`\`

   Then sort them. <!-- ask Ann -->

<!--
- Use yarn

- Use bower
-->

| Folder | Rule |
| --- | --- |
| \`gen\` | Never edit |

<important>
Never push to <branch> by force.
</important>

> **注意：**不要修改
> 生成的文件。
`

const document = new Document('AGENTS.md', await passagesOf(TEXT), true)
const linesOf = async (says) => meantBy(says, await document.placesOf(says)).map(({ line }) => line)

test('instructions are paragraphs, list items and rows', () => {
  expect(document.instructions.map(({ line, text }) => `${line} ${text}`)).toEqual([
    '8 Before a commit:',
    '10 Run `pnpm install`, and read the style guide.',
    '12 Don’t use Node 20.',
    '13 Name files in snake_case - even src/*.ts, lib/*.ts and __init__.py. Then sort them.',
    '29 `gen` | Never edit',
    '32 Never push to <branch> by force.',
    '35 注意：不要修改生成的文件。',
  ])
})

describe('says', () => {
  test('finds each instruction as it is printed', async () => {
    for (const { line, text } of document.instructions) expect(await linesOf(text), text).toEqual([line])
  })

  test.each([
    ['run pnpm   install.', [10]],
    ['read the [style guide](docs/style.md)', [10]],
    ['guide](docs/style.md)', [10]],
    ["Don't use **Node 20**", [12]],
    ['Before a **commit**:\n\n1. Run `pnpm install`', [8, 10]],
    ['style guide. - Don’t use _Node 20_. 2. Name files in snake_case - even', [10, 12, 13]],
    ['| `gen` | Never edit |', [29]],
    ['不要修改 生成的文件', [35]],
  ])('finds %j', async (says, lines) => expect(await linesOf(says)).toEqual(lines))

  test.each([
    'npm install',
    'use Node 2',
    'use Node 22. Name files',
    'snakecase',
    'even src/.ts',
    'Use yarn',
    'ask Ann',
    'owner',
    '``',
  ])('does not find %j', async (says) => expect(await document.placesOf(says)).toEqual([]))

  test('finds a code block, which is no instruction', async () => {
    expect(await document.placesOf('make names')).toEqual([[]])
  })

  test('a word that is in several instructions means none', async () => {
    expect(await document.placesOf('Never')).toHaveLength(2)
    expect(await linesOf('Never')).toEqual([])
  })
})

describe('the key', () => {
  const parsed = (header) => parseRule('a', `---\n${header}\n---\nBody`)

  test('takes one claim or a list', () => {
    expect(parsed('enforces:\n  file: A.md\n  says: One, two').rule.enforces).toMatchObject([
      { file: 'A.md', says: 'One, two' },
    ])
    const { rule, problems } = parsed(
      "enforces:\n  - { file: A.md, says: 'a: b' }\n  - file: B.md\n    says: c",
    )
    expect([rule.enforces.map(({ says }) => says), problems]).toEqual([['a: b', 'c'], []])
  })

  test.each(['Use pnpm, never npm', 'Note: use pnpm'])('asks for quotes around %j', (says) => {
    const { rule, problems } = parsed(`enforces: { file: AGENTS.md, says: ${says} }`)
    expect(rule.enforces).toBeUndefined()
    expect(problems.at(-1).message).toContain("Put the words in 'single quotes'")
  })

  test.each(['true', '[ADR-7]', '{ file: AGENTS.md }', '\n  description: a policy\n  condition: x'])(
    'only warns of %j',
    (value) => {
      for (const rest of ['', 'globs: src/**\n', 'condition: TODO\n']) {
        const { rule, problems } = parsed(`${rest}enforces: ${value}`)
        expect(rule).toEqual(parsed(`${rest}owner: me`).rule)
        expect(problems).toMatchObject([
          { severity: 'warning', message: expect.stringContaining('{ file: AGENTS.md, says:') },
        ])
      }
    },
  )
})

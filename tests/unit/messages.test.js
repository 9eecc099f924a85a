import { readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { inEnglish, inLanguage, message, WordedError, wordsOfError } from '../../src/messages/index.ts'

const files = readdirSync(new URL('../../src/messages', import.meta.url), { recursive: true }).filter(
  (file) => file.endsWith('.ts') && !/^(?:index|wording)\.ts$/.test(file),
)
const tables = await Promise.all(files.map((file) => import(/* @vite-ignore */ `../../src/messages/${file}`)))
// A table may take in smaller ones, whose wordings are then met twice.
const entries = tables.flatMap(Object.values).flatMap(Object.entries)
const ids = [...new Map(entries.map(([id, wording]) => [wording, id])).values()]

test('no two tables have the same id, since one would hide the other', () => {
  expect(ids.filter((id, at) => ids.indexOf(id) !== at)).toEqual([])
})

test("a message outlasts JSON, and someone else's text in it is never translated", () => {
  const text = message('sentence', message('clauses', [message('ruleCount', 1), 'Rules']))
  const stored = JSON.parse(JSON.stringify(text))
  expect([inEnglish(stored), inLanguage('zh', stored)]).toEqual(['1 rule, Rules.', '1 条规则，Rules。'])
})

test('an error of ours keeps its words, and any other gives its text', () => {
  const error = new WordedError(message('didYouMean', 'stats'))
  expect([error.message, inLanguage('zh', wordsOfError(error)), wordsOfError(new Error('No'))]).toEqual([
    'Did you mean stats?',
    '是不是想写 stats？',
    'No',
  ])
})

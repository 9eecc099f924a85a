import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ArgumentDecoder } from '../../src/core/tools/arguments.ts'
import { random, randomCuts } from '../support/regex-cases.js'

function decode(json, seed) {
  const decoder = new ArgumentDecoder()
  const strings = []
  let complete = false
  for (const event of randomCuts(random(seed), json).flatMap((piece) => decoder.push(piece))) {
    if (event.type === 'open') strings.push([event.key, event.nested, ''])
    if (event.type === 'text') strings.at(-1)[2] += event.text
    complete ||= event.type === 'complete'
  }
  return { strings, complete }
}

const stringsIn = (value) =>
  typeof value === 'string'
    ? [value]
    : value && typeof value === 'object'
      ? Object.values(value).flatMap(stringsIn)
      : []

const text = fc.string({ unit: fc.constantFrom(...'ab"\\/\n\t\0u{}[],: é', '😀', '\uD83D', '\uDE00') })
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    text,
    fc.integer(),
    fc.constantFrom(null, true, 1.5e-9),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(text, tie('value'), { maxKeys: 3 }),
  ),
}))
const args = fc.dictionary(text, value, { maxKeys: 4 })

test('decodes what JSON.parse does, however the JSON is spelled and cut', { timeout: 0 }, () => {
  fc.assert(
    fc.property(args, fc.nat(2), fc.boolean(), fc.nat(), (object, indent, asciiOnly, seed) => {
      const plain = JSON.stringify(object, null, indent)
      const json = asciiOnly
        ? plain.replace(
            /[\u0080-\uFFFF]/g,
            (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
          )
        : plain
      const strings = Object.entries(JSON.parse(json)).flatMap(([key, item]) =>
        stringsIn(item).map((string) => [key, typeof item !== 'string', string]),
      )
      return JSON.stringify(decode(json, seed)) === JSON.stringify({ strings, complete: true })
    }),
  )
})

test('damaged JSON never throws, and cut-off JSON is never complete', { timeout: 0 }, () => {
  fc.assert(
    fc.property(args, fc.nat(), text, (object, seed, junk) => {
      const json = JSON.stringify(object)
      const at = seed % json.length
      decode(json.slice(0, at) + junk + json.slice(at + 1), seed)
      return !decode(json.slice(0, at), seed).complete
    }),
  )
})

test('deep nesting hides nothing', () => {
  expect(decode(`{"a":${'['.repeat(5000)}"x"${']'.repeat(5000)}}`, 1)).toEqual({
    strings: [['a', true, 'x']],
    complete: true,
  })
})

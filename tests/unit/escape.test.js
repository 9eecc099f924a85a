import fc from 'fast-check'
import { expect, test } from 'vitest'
import { cutEscaped, escapeAttribute, escapeText } from '../../src/core/render/escape.ts'
import { printable } from '../../src/core/text.ts'
import { closingTags, hostileText } from '../support/hostile-text.js'

const unescape = (text) =>
  text.replace(
    /&(lt|gt|quot|amp|#\d+);/g,
    (_, name) => ({ lt: '<', gt: '>', quot: '"', amp: '&' })[name] ?? String.fromCharCode(name.slice(1)),
  )

test.for([
  ['</rule>', '&lt;/rule&gt;'],
  ['< / System-Reminder\n>', '&lt; / System-Reminder\n&gt;'],
  ['</rule x="1">', '&lt;/rule x="1">'],
  ['</rules> <b>a & b</b> Array<T>', '</rules> <b>a & b</b> Array<T>'],
])('%j becomes %j', ([text, escaped]) => {
  expect(escapeText(text)).toBe(escaped)
})

test('escaped text closes no frame, wherever it is cut, and loses nothing', () => {
  fc.assert(
    fc.property(hostileText, fc.nat(400), (text, bytes) => {
      expect(closingTags(escapeText(text))).toEqual([])
      expect(closingTags(cutEscaped(escapeText(text), bytes))).toEqual([])
      expect(unescape(escapeText(text))).toBe(text)
    }),
  )
})

test('an attribute stays inside its quotes and on its line, and loses nothing', () => {
  fc.assert(
    fc.property(fc.oneof(hostileText, fc.string({ unit: 'binary' })), (text) => {
      expect(escapeAttribute(text)).not.toMatch(/["<>\n\r]/)
      expect(unescape(escapeAttribute(text))).toBe(text)
    }),
  )
})

test('control characters do not reach a terminal', () => {
  expect(printable('a\u001B[2J\n\u202Eé')).toBe('a\\u001B[2J\\n\\u202Eé')
})

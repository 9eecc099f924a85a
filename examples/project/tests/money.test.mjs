import assert from 'node:assert/strict'
import { test } from 'node:test'
import { formatCents } from '../src/money.ts'

test('cents are shown as dollars', () => {
  assert.equal(formatCents(1250), '$12.50')
})

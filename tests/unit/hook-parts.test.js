import fc from 'fast-check'
import { expect, test } from 'vitest'
import { claude } from '../../src/core/agents/claude/messages.ts'
import { defaultConfig } from '../../src/core/config.ts'
import { partsOf } from '../../src/core/hook-driver/parts.ts'
import { cutToBytes } from '../../src/core/text.ts'

const run = fc.tuple(fc.constantFrom('x', '😀', '\n', 'a line\n'), fc.nat(9000))

test("a block within the default budget fits Claude Code's start hooks, whole", () => {
  fc.assert(
    fc.property(fc.array(run, { minLength: 1, maxLength: 30, size: 'max' }), (runs) => {
      const text = cutToBytes(
        runs.map(([unit, count]) => unit.repeat(count)).join(''),
        defaultConfig().maxBytes,
      )
      const parts = partsOf(text, claude.maxContext)
      expect(parts.length).toBeLessThanOrEqual(claude.startHooks)
      expect(parts.every((part) => part.length <= claude.maxContext && part.isWellFormed())).toBe(true)
      expect(parts.map((part) => part.replace(/^\[Part .*\n/, '')).join('')).toBe(text)
    }),
  )
})

import { expect, test } from 'vitest'
import { Config } from '../../src/core/config.ts'

const { validate } = Config['~standard']

test.for([undefined, null, {}])('%o gives the defaults', (input) => {
  expect(validate(input).value).toEqual({
    mode: 'context',
    projectRootMarkers: ['.git'],
    maxBytes: 65_536,
    maxFileBytes: 262_144,
    frontmatter: 'interpret',
    sources: [],
    nested: true,
    rules: {},
    judge: { enabled: true, maxPerTurn: 20 },
    hooks: { custom: [] },
    ttsr: {
      enabled: true,
      interruptMode: 'always',
      contextMode: 'discard',
      repeatGap: 10,
      maxInterrupts: 3,
      builtinRules: true,
      disabledRules: [],
    },
  })
})

test.for([
  [{ maxByte: 1 }, /^unknown key maxByte: the keys are mode, .*maxBytes/],
  [{ mode: 'system' }, /^mode takes one of context, system-prompt, not "system"$/],
  [{ maxBytes: Infinity }, /^maxBytes takes a finite number/],
  [{ maxBytes: NaN }, /^maxBytes takes a finite number/],
  [{ maxBytes: '64k' }, /^maxBytes takes a finite number/],
  [{ maxFileBytes: 0 }, /^maxFileBytes takes .*1 or more/],
  [{ agentsHome: 'agents' }, /^agentsHome takes an absolute path/],
  [{ agentsHome: '~other' }, /^agentsHome takes an absolute path/],
  [{ projectRootMarkers: '.git' }, /^projectRootMarkers takes a list/],
  [{ projectRootMarkers: ['.git', ''] }, /^projectRootMarkers\.1 takes a file or folder name/],
  [{ projectRootMarkers: ['a/b'] }, /^projectRootMarkers\.0 takes/],
  [{ projectRootMarkers: ['a\\b'] }, /^projectRootMarkers\.0 takes/],
  [{ ttsr: { enable: false } }, /^unknown key ttsr\.enable: the keys are enabled/],
  [{ ttsr: { repeatGap: 1.5 } }, /^ttsr\.repeatGap takes a whole number/],
  [{ ttsr: { repeatMode: 'never' } }, /^ttsr\.repeatMode takes one of once/],
  [{ ttsr: false }, /^ttsr takes a mapping/],
  [{ sources: ['Cursor'] }, /^sources\.0 takes one of omp, claude/],
  [{ sources: ['../rules'] }, /^sources\.0 takes/],
  [{ sources: 'cursor' }, /^sources takes a list/],
  [{ hooks: { custom: [{ name: 'a', events: [] }] } }, /^hooks\.custom\.0\.module is missing$/],
  [
    { hooks: { custom: [{ name: 'a', events: ['chat'], module: 'a' }] } },
    /^hooks\.custom\.0\.events\.0 takes one of chat\.message/,
  ],
  [[], /^config takes a mapping/],
  ['context', /^config takes a mapping/],
])('%o is refused', ([input, message]) => {
  expect(validate(input).issues).toEqual([{ message: expect.stringMatching(message) }])
})

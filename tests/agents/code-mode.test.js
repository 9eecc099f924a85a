import { describe } from 'vitest'
import { codexCodeMode, inScript } from '../support/agents/codex.js'
import { testIn } from '../support/agents/hooked.js'
import { scriptTraps, traps } from './codex-traps.js'
import { scenarios } from './scenarios.js'

const test = testIn(codexCodeMode)

describe('code-mode', () => {
  scenarios(test)
  traps(test, inScript)
  scriptTraps(test)
})

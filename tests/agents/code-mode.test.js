import { describe } from 'vitest'
import { codexCodeMode } from '../support/agents/codex.js'
import { testIn } from '../support/agents/hooked.js'
import { scenarios } from './scenarios.js'

const test = testIn(codexCodeMode)

describe('code-mode', () => {
  scenarios(test)
})

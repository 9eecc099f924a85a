import { describe } from 'vitest'
import { codex } from '../support/agents/codex.js'
import { testIn } from '../support/agents/hooked.js'
import { scenarios } from './scenarios.js'

const test = testIn(codex)

describe('codex', () => {
  scenarios(test)
})

import { describe } from 'vitest'
import { claude } from '../support/agents/claude.js'
import { testIn } from '../support/agents/hooked.js'
import { scenarios } from './scenarios.js'

const test = testIn(claude)

describe('claude', () => {
  scenarios(test)
})

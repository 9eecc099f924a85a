import { describe } from 'vitest'
import { gemini } from '../support/agents/gemini.js'
import { testIn } from '../support/agents/hooked.js'
import { scenarios } from './scenarios.js'

const test = testIn(gemini)

describe('gemini', () => {
  scenarios(test)
})

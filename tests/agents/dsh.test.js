import { describe } from 'vitest'
import { test } from '../support/agents/dsh.js'
import { scenarios } from './scenarios.js'

describe('dsh', () => {
  scenarios(test)
})

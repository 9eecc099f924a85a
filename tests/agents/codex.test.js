import { describe } from 'vitest'
import { codex } from '../support/agents/codex.js'
import { testIn } from '../support/agents/hooked.js'
import { call } from '../support/agents/replies.js'
import { directTraps, traps } from './codex-traps.js'
import { scenarios } from './scenarios.js'

const test = testIn(codex)

describe('codex', () => {
  scenarios(test)
  traps(test, call)
  directTraps(test)
})

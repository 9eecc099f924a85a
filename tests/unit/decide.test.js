import { describe, expect, test } from 'vitest'
import { Config } from '../../src/core/config.ts'
import { decide, nextTryPasses } from '../../src/core/judge/decide.ts'
import { bookOf } from '../support/judging.js'
import { parse } from '../support/rules.js'

const defaultsOf = (ttsr) => Config['~standard'].validate({ ttsr }).value.ttsr

function violationOf(header, more) {
  const [rule] = bookOf({ condition: 'banned', ...header }).rules
  return { rule, condition: rule.stream.conditions[0], source: 'tool', file: 'a.ts', ...more }
}

const historyOf = ({ given, stoppedOn, capped }) => ({
  given: () => given,
  wasStoppedOn: (_rule, file) => file === stoppedOn,
  mayInterrupt: () => !capped,
})

const THIS_TURN = { inThisTurn: true, repliesSince: 0 }
const HISTORIES = {
  new: {},
  capped: { capped: true },
  'seen on this file': { given: THIS_TURN, stoppedOn: 'a.ts' },
  'seen on another': { given: THIS_TURN, stoppedOn: 'b.ts' },
  'seen last turn': { given: { inThisTurn: false, repliesSince: 2 } },
  'seen long ago': { given: { inThisTurn: false, repliesSince: 10 } },
}

/** The outcomes for prose, for a call in the reply, and for that call before it runs. `-` is none. */
function outcomes(header, history, more, ttsr) {
  const outcome = (moment, about) => {
    const decision = decide(
      [violationOf(header, { ...about, ...more })],
      moment,
      historyOf(history),
      defaultsOf(ttsr),
    )
    return (
      Object.keys(decision)
        .filter((name) => decision[name].length > 0)
        .join('+') || '-'
    )
  }
  return [
    outcome('in-reply', { source: 'text', file: undefined }),
    outcome('in-reply'),
    outcome('before-call'),
  ].join(' ')
}

const STOPS = 'interrupt interrupt deny'
const CAPPED = 'remind - deny'
const PASSES = 'let-through - let-through'
const REMINDS = 'remind - remind'
const SILENT = '- - -'
const ASKS = 'interrupt - ask'
const BY_FILE = 'let-through interrupt deny'

describe('the whole table', () => {
  // prettier-ignore
  test.for([
    // Header                                         new      capped    this file another  last turn long ago
    [{},                                              STOPS,   CAPPED,   PASSES,   BY_FILE, STOPS,    STOPS],
    [{ action: 'interrupt' },                         STOPS,   CAPPED,   PASSES,   BY_FILE, STOPS,    STOPS],
    [{ repeatMode: 'per-turn' },                      STOPS,   CAPPED,   PASSES,   PASSES,  STOPS,    STOPS],
    [{ action: 'interrupt', repeatMode: 'once' },     STOPS,   CAPPED,   PASSES,   PASSES,  PASSES,   PASSES],
    [{ repeatMode: 'after-gap' },                     STOPS,   CAPPED,   PASSES,   PASSES,  PASSES,   STOPS],
    [{ repeatMode: 'after-gap', repeatGap: 2 },       STOPS,   CAPPED,   PASSES,   PASSES,  STOPS,    STOPS],
    [{ repeatMode: 'always' },                        STOPS,   CAPPED,   STOPS,    STOPS,   STOPS,    STOPS],
    [{ action: 'block' },                             STOPS,   CAPPED,   STOPS,    STOPS,   STOPS,    STOPS],
    [{ action: 'block', repeatMode: 'once' },         STOPS,   CAPPED,   STOPS,    STOPS,   STOPS,    STOPS],
    [{ action: 'ask' },                               ASKS,    'remind - ask', 'let-through - ask', 'let-through - ask', ASKS, ASKS],
    [{ action: 'remind' },                            REMINDS, REMINDS,  SILENT,   SILENT,  SILENT,   SILENT],
    [{ action: 'warn', interruptMode: 'always' },     REMINDS, REMINDS,  SILENT,   SILENT,  SILENT,   SILENT],
    [{ interruptMode: 'never' },                      REMINDS, REMINDS,  SILENT,   SILENT,  SILENT,   SILENT],
    [{ action: 'remind', repeatMode: 'per-turn' },    REMINDS, REMINDS,  SILENT,   SILENT,  REMINDS,  REMINDS],
    [{ action: 'remind', repeatMode: 'always' },      REMINDS, REMINDS,  REMINDS,  REMINDS, REMINDS,  REMINDS],
    [{ interruptMode: 'prose-only' }, 'interrupt - remind', REMINDS, 'let-through - -', 'let-through - -', 'interrupt - -', 'interrupt - -'],
    [{ interruptMode: 'tool-only' }, 'remind interrupt deny', CAPPED, '- - let-through', '- interrupt deny', '- interrupt deny', '- interrupt deny'],
  ])('%j', ([header, ...expected]) => {
    expect(Object.values(HISTORIES).map((history) => outcomes(header, history))).toEqual(expected)
  })

  test.for([
    ['remind', 'unjudged - unjudged'],
    ['interrupt', 'unjudged - unjudged'],
    ['ask', 'unjudged - ask+unjudged'],
    ['block', 'unjudged - deny+unjudged'],
  ])('what cannot be judged under %s', ([action, expected]) => {
    expect(outcomes({ action }, {}, { failure: 'It broke.' })).toBe(expected)
  })

  test.for([
    [{}, { interruptMode: 'never' }, SILENT],
    [{}, { repeatMode: 'always' }, STOPS],
    [{ action: 'interrupt' }, { interruptMode: 'never' }, PASSES],
    [{ action: 'block' }, { interruptMode: 'never', repeatMode: 'once' }, STOPS],
  ])('%j under the config %j', ([header, ttsr, expected]) => {
    expect(outcomes(header, HISTORIES['seen on this file'], {}, ttsr)).toBe(expected)
  })
})

test('a call that is denied draws no question and no reminder', () => {
  const violations = ['remind', 'ask', 'block'].map((action) => violationOf({ action }))
  expect(decide(violations, 'before-call', historyOf({}), defaultsOf())).toMatchObject({
    deny: [violations[2]],
    ask: [],
    remind: [],
  })
})

test('only a denial that would come again counts towards the end of the turn', () => {
  const passes = (header) => nextTryPasses(violationOf(header), defaultsOf())
  expect([{}, { repeatMode: 'once' }, { action: 'block' }, { action: 'ask' }].map(passes)).toEqual([
    true,
    true,
    false,
    false,
  ])
})

test.for([
  [{ action: 'block', interruptMode: 'never' }, 'interruptMode: never contradicts action: block'],
  [{ action: 'ask', repeatMode: 'once' }, 'repeatMode: once contradicts action: ask'],
  [{ action: 'explode' }, 'so "explode" is ignored'],
])('%j is a warning', ([header, words]) => {
  expect(parse({ condition: 'x', ...header }).problems).toMatchObject([
    { severity: 'warning', message: expect.stringContaining(words) },
  ])
})

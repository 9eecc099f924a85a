import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { defaultConfig } from '../../src/core/config.ts'
import { statsOf } from '../../src/core/history/stats.ts'
import { Rulebook } from '../../src/core/judge/rulebook.ts'
import { versionOfRule } from '../../src/core/render/frames.ts'
import { reasonToGive, wordsFor } from '../../src/core/render/notices.ts'
import { givenIn, whenGiven } from '../../src/core/session/given.ts'
import { fixedRules } from '../../src/core/session/rules.ts'
import { Session } from '../../src/core/session/session.ts'
import { readFrames } from '../../src/read-frames.ts'
import { cardsIn } from '../support/cards.js'
import { ROOT } from '../support/judging.js'
import { parse } from '../support/rules.js'

const MAX_BYTES = 65_536
const ruleOf = (header, body = 'Body.') => parse({ condition: 'x', ...header }, body).rule
const rule = ruleOf()
const match = {
  rule,
  condition: rule.stream.conditions[0],
  source: 'tool',
  tool: 'write',
  file: 'a.ts',
  quote: 'x',
  place: { line: 2, column: 1 },
}
const onDisk = { ...match, isOnDisk: true }
const obligation = { ...match, owing: { files: ['a.ts'], lack: 'make has not run', remedy: 'Run `make`.' } }
const textOf = (outcome, violations, maxBytes = MAX_BYTES) => wordsFor({ outcome, violations }, maxBytes).text

describe('attributes', () => {
  test('follow the ones that earlier releases wrote', () => {
    expect(textOf('owe', [onDisk]).split('\n')[0]).toBe(
      `<system-reminder reason="rule_violation" rule="r" path=".agents/rules/r.md" outcome="owe" version="${versionOfRule(rule)}" ` +
        `caught='[{"file":"a.ts","line":2,"quote":"x"}]'>`,
    )
  })

  test('carry any text whole, and no text ends the tag or adds a frame', () => {
    const pieces = fc.constantFrom(
      ...`'"<>&\\\n\u2028\u007f`,
      '&quot;',
      '</system-reminder>',
      ' more="3"',
      '规',
    )
    const odd = fc.array(pieces, { minLength: 1, maxLength: 5 }).map((some) => some.join(''))
    fc.assert(
      fc.property(odd, odd, odd, (name, file, quote) => {
        const own = { ...rule, name, body: textOf('deny', [match]) }
        const text = textOf('owe', [{ ...onDisk, rule: own, file, quote }])
        expect(text.split('\n')[0]).toMatch(/^<[^<>]*>$/)
        expect(readFrames(text)).toMatchObject([
          { rule: name, outcome: 'owe', caught: [{ file, quote }], more: undefined },
        ])
      }),
    )
  })

  test('give way to the rule when there is little room', () => {
    const text = textOf('owe', Array(3).fill({ ...onDisk, quote: '<'.repeat(50) }), 1500)
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(1500)
    expect(readFrames(text)).toMatchObject([
      { caught: [{}], more: 2, text: expect.stringMatching(/Body\.$/) },
    ])
  })

  const problem = { path: 'r.md', line: 2, severity: 'error', message: 'For the user only.' }
  test.for([
    [{ topic: 'size', file: 'a.ts' }, { file: 'a.ts' }],
    [
      { topic: 'package', folder: 'web', problems: [problem] },
      { folder: 'web', count: 1 },
    ],
    [
      { topic: 'left-out', rules: Array(900).fill('r'), maxBytes: 9 },
      { count: 900, maxBytes: 9 },
    ],
    [
      { topic: 'unjudged', rule: 'r', problem, where: 'the reply', isSetAside: false },
      { rule: 'r', problem: { path: 'r.md', line: 2 }, where: 'the reply', isSetAside: false },
    ],
  ])('of a note hold its topic and facts: %#', ([note, facts]) => {
    const [frame] = readFrames(wordsFor({ outcome: 'note', ...note }, MAX_BYTES).text)
    expect([frame.outcome, frame.topic, frame.facts]).toEqual(['note', note.topic, facts])
  })

  test('are all that stats counts by', async () => {
    const steps = ['interrupt', 'deny', 'send-back', 'let-through', 'left-undone', 'fail']
      .map((outcome) => textOf(outcome, [match]).replace(/\n[^]*\n/, '\nOther words.\n'))
      .map((text, id) => ({ type: 'notice', id, text }))
    const { rules } = await statsOf([rule, { ...rule, path: '~/r.md' }], [{ name: '', steps }])
    expect(rules).toMatchObject([
      { path: rule.path, fired: 3, letThrough: 3 },
      { fired: 0, letThrough: 0 },
    ])
  })
})

describe('a version', () => {
  test('changes with the text, a condition, the globs or the scope', () => {
    const others = [{ condition: 'y' }, { globs: '*.ts' }, { scope: 'text' }, { command: 'rm' }].map(
      (header) => ruleOf(header),
    )
    expect(new Set([rule, ruleOf({}, 'New.'), ...others].map(versionOfRule)).size).toBe(6)
  })

  test('stays when a condition only moves down the header', () => {
    expect(versionOfRule(parse({ description: 'About', condition: 'x' }, 'Body.').rule)).toBe(
      versionOfRule(rule),
    )
  })

  const edited = ruleOf({}, 'New.')
  const [first, second] = [rule, edited].map((own) => textOf('remind', [{ ...match, rule: own }]))
  const stored = first.replace(/ outcome=.*>/, '>')
  test.for([
    ['the frame of another version is not its own', [first], [true, false]],
    ['only the latest frame counts', [first, second], [false, true]],
    ['a frame without a version stands for any', [stored], [true, true]],
    ['but not once a later frame has one', [stored, first], [true, false]],
  ])('%s', ([, texts, expected]) => {
    const given = givenIn(texts.map((text) => ({ by: 'us', text, inThisTurn: false })))
    expect([rule, edited].map((own) => Boolean(whenGiven({ given }, 'rule_violation', own)))).toEqual(
      expected,
    )
  })

  test('counts for a driver that cannot read the conversation', async () => {
    let state
    const remindersUnder = async (body) => {
      const book = new Rulebook([ruleOf({ action: 'remind' }, body)], ROOT, {})
      const session = new Session(fixedRules({ book }, defaultConfig()), { root: ROOT }, { state })
      const { notices } = await session.prose({ text: 'x' })
      state = JSON.parse(JSON.stringify(session.state))
      return notices.length
    }
    const counts = []
    for (const body of ['Old.', 'Old.', 'New.', 'New.']) counts.push(await remindersUnder(body))
    expect(counts).toEqual([1, 0, 1, 0])
  })
})

describe('a way out', () => {
  const [FORGIVE, RELOAD] = ['`/rules forgive r`', 'turn the rule off or narrow it and run `/rules reload`']
  const unjudged = { ...match, failure: 'this turn has had its 3 requests (judge.maxPerTurn).' }

  test.for([
    ['deny', match, 'Follow the rule, or go on without the call', RELOAD],
    ['deny', unjudged, '(judge.maxPerTurn). The call did not run. Follow the rule, or go on without', RELOAD],
    ['deny', obligation, 'Run `make`. The call did not run. Make it again', FORGIVE],
    ['rejected', match, 'Go on without it', 'approve it'],
    ['nobody-to-ask', match, 'Go on without it', RELOAD],
    ['hold', onDisk, 'put the file back as you found it, in a call of its own, and then commit', FORGIVE],
    ['hold-staged', onDisk, 'Stage the mended file with `git add`', 'stage the mended file'],
    ['fail', onDisk, 'Remove only the match, or put the file back', FORGIVE],
    ['fail', obligation, 'Run `make`.', FORGIVE],
  ])('is named for the model and for the user: %# %s', ([outcome, violation, forModel, forUser]) => {
    const { text, summary } = wordsFor({ outcome, violations: [violation] }, MAX_BYTES)
    const [toModel, toUser] = text.split(' The user can ')
    const [{ wayOut }] = cardsIn(text, summary)
    expect(toModel).toContain(forModel)
    for (const words of [toUser, wayOut]) expect(words).toContain(forUser)
    // Forgiving lets no new match through, so it is named only where something is owed.
    expect(text.includes('forgive')).toBe(forUser === FORGIVE)
    expect(cardsIn(text, summary, 'zh')[0].wayOut).toMatch(/^你可以/)
  })

  test('is named when denials end the turn', () => {
    const note = { outcome: 'note', topic: 'denials', rules: ['r'], count: 10 }
    const { text, summary, log } = wordsFor(note, MAX_BYTES)
    expect(text).toContain('go on without those calls')
    for (const words of [text, log, cardsIn(text, summary)[0].wayOut]) expect(words).toContain(RELOAD)
  })

  test("is in a failed turn's error, for each rule", () => {
    const violations = [onDisk, { ...obligation, rule: { ...rule, name: 's' } }]
    expect(wordsFor({ outcome: 'fail', violations }, MAX_BYTES).summary).toContain(
      `${FORGIVE} and \`/rules forgive s\``,
    )
  })

  test.for([
    ['deny', match, 'remove it from there first, and then write it here.'],
    ['interrupt', match, 'remove it from there first, and then write it here.'],
    ['hold', onDisk, 'remove it from there.'],
  ])('for a copy names the original: %s', ([outcome, violation, advice]) => {
    expect(
      reasonToGive({ outcome, violations: [{ ...violation, original: 'old.ts' }] }, MAX_BYTES),
    ).toContain(`If you are moving this code from old.ts, ${advice}`)
  })
})

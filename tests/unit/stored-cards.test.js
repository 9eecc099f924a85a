import { describe, expect, test } from 'vitest'
import { losses } from '../release/compare.js'
import { messagesIn } from '../release/observe-cards.js'
import { hasRecording, readLog, readRecording, RELEASES } from '../release/recordings.js'
import { cardsIn } from '../support/cards.js'

/** Each message that a release stored, with the cards that the release's own page made of it. */
function storedBy(version) {
  const recorded = readRecording(version, 'cards.json')
  return messagesIn(readLog(version)).map((message) => ({
    ...message,
    cards: recorded.find(({ seq }) => seq === message.seq).cards,
  }))
}

describe.for(RELEASES.filter((version) => hasRecording(version, 'cards.json')))('as in %s', (version) => {
  test.for(storedBy(version))('the cards of message $seq, $summary', ({ text, summary, cards }) => {
    expect(losses(cards, cardsIn(text, summary))).toEqual([])
  })
})

describe('the session of 0.2.0', () => {
  const messages = storedBy('0.2.0')

  // Several kinds share an outcome, so each is known by the words that 0.2.0 stored for it.
  test.for([
    ['Stopped', 'The harness stopped your reply'],
    ['Stopped', 'the text is withheld'],
    ['Denied', 'The harness denied a call'],
    ['Denied', 'could not be checked against'],
    ['Denied', 'nobody can be asked'],
    ['Not approved', 'they did not give it'],
    ['Commit held back', 'nothing may be committed'],
    ['Commit held back', 'Stage the mended file'],
    ['Reminded', 'The harness reminds you'],
    ['Found on disk', 'The harness compared the files'],
    ['Sent back', 'has not run'],
    ['Sent back', 'It matched'],
    ['Left undone', 'Your last turn ended'],
    ['Turn failed', 'Your last turn ended'],
    ['Let through', 'matched again'],
    ['Rule given', 'and files like it'],
    ['Rule given', 'The harness paused your reply'],
    ['Rule given', 'so the call did not run'],
    ['Rule given', 'The user asks you'],
    ['Notice', 'You changed the rule file'],
    ['Notice', 'You added an exception'],
    ['Notice', 'could not be judged'],
  ])('has a card "%s" for a message that says "%s"', ([outcome, words]) => {
    const said = messages.filter(({ text }) => text.includes(words))
    expect(said.flatMap(({ text, summary }) => cardsIn(text, summary).map((card) => card.outcome))).toContain(
      outcome,
    )
  })

  test('has its cards in Chinese, but for what the user and the model wrote', () => {
    const said = messages
      .flatMap(({ text, summary }) => cardsIn(text, summary, 'zh'))
      .flatMap(({ outcome, catches, wayOut }) => [outcome, wayOut, ...catches.map(({ note }) => note)])
    expect(said.filter((words) => words && !/\p{Script=Han}/u.test(words))).toEqual([])
    expect(said).toContain(
      'polite 的一个条件（.agents/rules/polite.md:2）无法判定：对 letters/two.txt 的 write 调用',
    )
  })

  // An approved call left no message of ours, only the host's record of the answer.
  test('has a call that the user approved', () => {
    expect(readLog('0.2.0')).toMatch(/"type":"approval\/decided".*"outcome":"allowed-once"/)
  })

  // The comparison with a recording allows new fields, so it would let a quote by.
  test('has no card that quotes the secret', () => {
    const cards = messages.flatMap(({ text, summary }) => cardsIn(text, summary))
    const catches = cards.filter(({ rule }) => rule === 'secret').flatMap((card) => card.catches)
    expect(catches.map(({ quote }) => quote)).toEqual([undefined])
  })
})

import { parseLog } from './session-log.js'

/** A card as the page draws it. `word` puts a message into one language. */
export function wordCard({ title, rule, path, catches, advice, wayOut }, word) {
  const wordAll = (found) =>
    Object.fromEntries(Object.entries(found).map(([key, text]) => [key, text && word(text)]))
  return {
    outcome: word({ id: title }),
    rule,
    path,
    catches: catches.map(wordAll),
    advice,
    wayOut: wayOut && word(wayOut),
  }
}

/** The plugin's messages in a stored session, each with what the web page reads of it. */
export const messagesIn = (log) =>
  parseLog(log)
    .filter(({ type, data }) => type === 'user/message' && data.source.plugin === 'dsh-agents-rules')
    .map(({ seq, data }) => ({ seq, text: data.content[0].text, summary: data.source.summary }))

/** The line that such a card names has been mended in the file, so a later page need not point at it. */
const isAboutStaged = (summary) => summary.startsWith('Commit held back, for what is staged')

const withoutFiles = (card) => ({
  ...card,
  catches: card.catches.map((found) => ({ ...found, file: undefined })),
})

/** The cards that `cardsIn` makes of each message. `seq` is the message's number in the log. */
export const observeCards = (cardsIn, log) =>
  messagesIn(log).map(({ seq, text, summary }) => {
    const cards = cardsIn(text, summary)
    return { seq, summary, cards: isAboutStaged(summary) ? cards.map(withoutFiles) : cards }
  })

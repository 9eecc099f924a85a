import { cardsIn as read } from '../../src/client/read-message.ts'
import { inLanguage } from '../../src/messages/index.ts'
import { wordCard } from '../release/observe-cards.js'

/** The cards of one of our messages, in words. */
export const cardsIn = (text, summary, language = 'en') =>
  read(text, summary).map((card) => wordCard(card, (words) => inLanguage(language, words)))

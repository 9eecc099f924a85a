/**
 * The table of every sentence of ours that a person may see in the web page. A message stays plain data until it is
 * shown, so the page words it in the app's language, and the server words it in English for the terminal and the model.
 */
import { MESSAGES } from './table.ts'
import type { HumanLanguage } from './wording.ts'

export type { HumanLanguage }

export type MessageId = keyof typeof MESSAGES

export interface Message {
  id: MessageId
  given?: unknown[]
}

/** A string is someone else's text, such as a file's name or another program's error, and is never translated. */
export type Text = string | Message

/** Wherever the words take any string, they take a message too. */
type OrMessage<T> = string extends T ? T | Message : T extends string[] ? Text[] : T
type Taken<Given> = { [At in keyof Given]: OrMessage<Given[At]> }

export function message<Id extends MessageId>(
  id: Id,
  ...given: Extract<Taken<Parameters<(typeof MESSAGES)[Id]['en']>>, unknown[]>
): Message {
  return given.length > 0 ? { id, given } : { id }
}

function worded(given: unknown, language: HumanLanguage): unknown {
  if (Array.isArray(given)) return given.map((one) => worded(one, language))
  // JSON turns `undefined` in a list into `null`.
  if (typeof given !== 'object' || given === null) return given ?? undefined
  const { id, given: inner = [] } = given as Message
  const words = MESSAGES[id][language] as (...given: unknown[]) => string
  return words(...inner.map((one) => worded(one, language)))
}

export const inLanguage = (language: HumanLanguage, text: Text): string => worded(text, language) as string

export const inEnglish = (text: Text): string => inLanguage('en', text)

/** An error whose words are ours. Its `message` is the English. */
export class WordedError extends Error {
  readonly words: Message

  constructor(words: Message, options?: ErrorOptions) {
    super(inEnglish(words), options)
    this.words = words
  }
}

export const wordsOfError = (error: unknown): Text =>
  error instanceof WordedError ? error.words : error instanceof Error ? error.message : String(error)

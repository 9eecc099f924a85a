export type HumanLanguage = 'en' | 'zh'

/** One message's words in each language. The English says what the message takes. */
export const wording = <Given extends unknown[]>(
  en: string | ((...given: Given) => string),
  zh: string | NoInfer<(...given: Given) => string>,
): Record<HumanLanguage, (...given: unknown[] extends Given ? [] : Given) => string> => ({
  en: typeof en === 'string' ? () => en : (en as () => string),
  zh: typeof zh === 'string' ? () => zh : (zh as () => string),
})

/** For English: `1 rule`, `2 rules`. */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`

/** Messages whose ids are their English, for a closed set of phrases that the code names in plain words. */
export const phrases = <Phrase extends string>(chinese: Record<Phrase, string>) =>
  Object.fromEntries(Object.entries<string>(chinese).map(([en, zh]) => [en, wording(en, zh)])) as Record<
    Phrase,
    Record<HumanLanguage, () => string>
  >

/** For Chinese: a text with one full stop, whether or not it came with one. */
export const ended = (text: string): string => `${text.replace(/[.。]$/, '')}。`

/** For Chinese: a text that follows a Chinese character, with a space first if it starts in Latin letters or signs. */
export const spaced = (text: string): string => text.replace(/^(?=[!-~])/, ' ')

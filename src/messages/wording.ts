export type Language = 'en' | 'zh'

/** One message's words in each language. The English says what the message takes. */
export const wording = <Given extends unknown[]>(
  en: string | ((...given: Given) => string),
  zh: string | NoInfer<(...given: Given) => string>,
): Record<Language, (...given: unknown[] extends Given ? [] : Given) => string> => ({
  en: typeof en === 'string' ? () => en : (en as () => string),
  zh: typeof zh === 'string' ? () => zh : (zh as () => string),
})

/** For English: `1 rule`, `2 rules`. */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`

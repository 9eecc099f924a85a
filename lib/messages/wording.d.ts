export type HumanLanguage = 'en' | 'zh';
/** One message's words in each language. The English says what the message takes. */
export declare const wording: <Given extends unknown[]>(en: string | ((...given: Given) => string), zh: string | NoInfer<(...given: Given) => string>) => Record<HumanLanguage, (...given: unknown[] extends Given ? [] : Given) => string>;
/** For English: `1 rule`, `2 rules`. */
export declare const counted: (count: number, noun: string) => string;
/** Messages whose ids are their English, for a closed set of phrases that the code names in plain words. */
export declare const phrases: <Phrase extends string>(chinese: Record<Phrase, string>) => Record<Phrase, Record<HumanLanguage, () => string>>;
/** For Chinese: a text with one full stop, whether or not it came with one. */
export declare const ended: (text: string) => string;
/** For Chinese: a text that follows a Chinese character, with a space first if it starts in Latin letters or signs. */
export declare const spaced: (text: string) => string;

export type Language = 'en' | 'zh';
/** One message's words in each language. The English says what the message takes. */
export declare const wording: <Given extends unknown[]>(en: string | ((...given: Given) => string), zh: string | NoInfer<(...given: Given) => string>) => Record<Language, (...given: unknown[] extends Given ? [] : Given) => string>;
/** For English: `1 rule`, `2 rules`. */
export declare const counted: (count: number, noun: string) => string;

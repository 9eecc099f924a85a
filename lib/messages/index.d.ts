/**
 * The table of every sentence of ours that a person may see in the web page. A message stays plain data until it is
 * shown, so the page words it in the app's language, and the server words it in English for the terminal and the model.
 */
import { MESSAGES } from './table.ts';
import type { HumanLanguage } from './wording.ts';
export type { HumanLanguage };
export type MessageId = keyof typeof MESSAGES;
export interface Message {
    id: MessageId;
    given?: unknown[];
}
/** A string is someone else's text, such as a file's name or another program's error, and is never translated. */
export type Text = string | Message;
/** Wherever the words take any string, they take a message too. */
type OrMessage<T> = string extends T ? T | Message : T extends string[] ? Text[] : T;
type Taken<Given> = {
    [At in keyof Given]: OrMessage<Given[At]>;
};
export declare function message<Id extends MessageId>(id: Id, ...given: Extract<Taken<Parameters<(typeof MESSAGES)[Id]['en']>>, unknown[]>): Message;
export declare const inLanguage: (language: HumanLanguage, text: Text) => string;
export declare const inEnglish: (text: Text) => string;
/** An error whose words are ours. Its `message` is the English. */
export declare class WordedError extends Error {
    readonly words: Message;
    constructor(words: Message, options?: ErrorOptions);
}
export declare const wordsOfError: (error: unknown) => Text;

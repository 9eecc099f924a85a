import type { Language } from './wording.ts';
export type { Language };
declare const MESSAGES: {
    list: Record<Language, (items: string[]) => string>;
    clauses: Record<Language, (clauses: string[]) => string>;
    sentence: Record<Language, (words: string) => string>;
    sentences: Record<Language, (sentences: string[]) => string>;
    andMore: Record<Language, (count: number) => string>;
    didYouMean: Record<Language, (name: string) => string>;
    rules: Record<Language, () => string>;
    ruleCount: Record<Language, (count: number) => string>;
    builtInRuleCount: Record<Language, (count: number) => string>;
    problemCount: Record<Language, (count: number) => string>;
    ruleColumn: Record<Language, () => string>;
    working: Record<Language, () => string>;
    cancelCommand: Record<Language, () => string>;
    cancelling: Record<Language, () => string>;
    noLongerRunning: Record<Language, () => string>;
    serverSilent: Record<Language, () => string>;
    'group.broken': Record<Language, () => string>;
    'group.always': Record<Language, () => string>;
    'group.stream': Record<Language, () => string>;
    'group.path': Record<Language, () => string>;
    'group.on-demand': Record<Language, () => string>;
    'group.manual': Record<Language, () => string>;
    'group.disabled': Record<Language, () => string>;
    'group.builtin': Record<Language, () => string>;
    'group.recommended': Record<Language, () => string>;
    'column.from': Record<Language, () => string>;
    'column.cost': Record<Language, () => string>;
    'column.action': Record<Language, () => string>;
    'column.state': Record<Language, () => string>;
    'column.agents': Record<Language, () => string>;
    'column.offBy': Record<Language, () => string>;
    'column.about': Record<Language, () => string>;
    'column.place': Record<Language, () => string>;
    'column.severity': Record<Language, () => string>;
    'column.problem': Record<Language, () => string>;
    'origin.project': Record<Language, () => string>;
    'origin.global': Record<Language, () => string>;
    'origin.plugin': Record<Language, () => string>;
    'origin.builtin': Record<Language, () => string>;
    'action.remind': Record<Language, () => string>;
    'action.interrupt': Record<Language, () => string>;
    'action.ask': Record<Language, () => string>;
    'action.block': Record<Language, () => string>;
    'action.bySource': Record<Language, (inCalls: string, inProse: string) => string>;
    'state.fired': Record<Language, (times: number) => string>;
    'state.overBudget': Record<Language, () => string>;
    'state.given': Record<Language, () => string>;
    problemsHeading: Record<Language, () => string>;
    'severity.error': Record<Language, () => string>;
    'severity.warning': Record<Language, () => string>;
    blockBudget: Record<Language, (size: string, budget: string) => string>;
    notRun: Record<Language, (command: string) => string>;
    stillRunning: Record<Language, (command: string) => string>;
    runFailed: Record<Language, (command: string) => string>;
    notPassed: Record<Language, (command: string) => string>;
    ranNoTest: Record<Language, (command: string) => string>;
    resultUnseen: Record<Language, (command: string) => string>;
    notChanged: Record<Language, (files: string[]) => string>;
    notRead: Record<Language, (files: string[]) => string>;
    notMet: Record<Language, () => string>;
    requiredCommand: Record<Language, () => string>;
    inReply: Record<Language, () => string>;
    inThinking: Record<Language, () => string>;
    inCall: Record<Language, (tool: string) => string>;
    inCommandOn: Record<Language, (tool: string, file: string) => string>;
    inCallOf: Record<Language, (tool: string, file: string) => string>;
    withheldFile: Record<Language, () => string>;
    filesAndMore: Record<Language, (files: string, count: number) => string>;
    someCommand: Record<Language, () => string>;
    causeLacks: Record<Language, (cause: string, lack: string) => string>;
    unjudgedPlace: Record<Language, (place: string) => string>;
    alterationIn: Record<Language, (file: string, quote?: string | undefined) => string>;
    removalFrom: Record<Language, (file: string, quote?: string | undefined) => string>;
    quoteIn: Record<Language, (quote: string, place: string) => string>;
};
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
export declare const inLanguage: (language: Language, text: Text) => string;
export declare const inEnglish: (text: Text) => string;
/** An error whose words are ours. Its `message` is the English. */
export declare class WordedError extends Error {
    readonly words: Message;
    constructor(words: Message, options?: ErrorOptions);
}
export declare const wordsOfError: (error: unknown) => Text;

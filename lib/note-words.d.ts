/** Words a note from its facts, for the terminal and for its card. */
import type { NoteFacts } from './contract.ts';
import { type Text } from './messages/index.ts';
export declare const SETTLEMENTS: {
    readonly 'put-right': 'card.putRight';
    readonly released: 'card.released';
    readonly 'rule-off': 'card.ruleOff';
};
export declare function wordsOfNote(note: NoteFacts): Text;

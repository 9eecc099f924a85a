/** A notice is something that the model and the user are told. It stays data until a driver asks for its words. */
import type { NoteFacts, Response } from '../../contract.ts';
import { type Text } from '../../messages/index.ts';
import { type Controls } from '../../shared-words.ts';
import type { Violation } from '../judge/redact.ts';
import type { Problem } from '../problem.ts';
import type { Rule } from '../rules/rule.ts';
import { type Reason } from './frames.ts';
import { type PathRules } from './path-rules.ts';
/** What was done about some violations. */
export interface Enforcement {
    outcome: Response | 'ask' | 'approved' | 'let-through';
    violations: Violation[];
    /** The cut-off reply, for `contextMode: keep`. */
    keptReply?: string;
    /** The call that is held is a push, and no commit. */
    isPush?: boolean;
    /** For `hold-staged`, the version in git that has the match. */
    source?: string;
}
/** The notes that hold more than their frames store. `factsOf` shortens them. */
type LongNote = {
    topic: 'package';
    folder: string;
    problems: Problem[];
} | {
    topic: 'left-out';
    rules: string[];
    maxBytes: number;
} | {
    topic: 'unjudged';
    rule: string;
    problem: Problem;
    where: Text;
    isSetAside: boolean;
};
export type Note = {
    outcome: 'note';
} & (LongNote | Exclude<NoteFacts, {
    topic: LongNote['topic'];
}>);
/** `isRepeat`: the model has been sent the same already, so only the user is told. */
export type Notice = (Enforcement | PathRules | Note) & {
    isRepeat?: boolean;
};
export interface Words {
    /** The message for the model, if it gets one. */
    text?: string;
    /** One line for the user, which stands beside the message. */
    summary: string;
    /** The line for a terminal, if the notice deserves one. */
    log?: string;
}
export declare function wordsFor(notice: Notice, maxBytes: number, controls?: Controls): Words;
/** The host shows a result's first line on the call's row, and our part of the page knows a denial by that line. */
export declare const denialHeadline: (rules: Rule[]) => string;
/**
 * The frame for a repeated denial. It leaves out the rule's body, which the model has already, and is sent so that
 * the call gets a card.
 */
export declare function repeatedDenial(notice: Notice, maxBytes: number): string | undefined;
/** The reason that goes with a denied call, or with a request for approval. */
export declare function reasonToGive(cause: Notice, maxBytes: number, controls?: Controls): string;
/** An entry of `State.waiting`: a frame's key and, on a second line, the version of its rule. */
export declare const waitingKey: (reason: Reason, rule: Rule) => string;
/** The `waitingKey` of each frame that a notice gives to the model. */
export declare function framesOf(notice: Notice): string[];
export {};

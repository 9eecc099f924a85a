/**
 * The one place where an agent's output becomes text that may be shown, stored or sent. Messages, summaries,
 * events and reports are all made from what this file returns, and none of them takes a finding.
 *
 * The policy is blunt on purpose: if a `redact` rule matches anywhere in an output, or might, none of that
 * output is quoted. Another rule's match can overlap a secret in too many ways to cut it out safely.
 */
import { type Message } from '../../messages/index.ts';
import type { Text } from '../../messages/index.ts';
import { type Condition, type Owing } from '../conditions/kind.ts';
import { type Effect, type Event, type Source } from '../events/event.ts';
import type { EnforcedRule } from '../rules/rule.ts';
import { type Finding } from './finding.ts';
import type { Rulebook } from './rulebook.ts';
/** A finding, with only what may be said about it. */
export interface Violation {
    rule: EnforcedRule;
    condition: Condition;
    source: Source;
    tool?: string;
    /** The file that the call is about, from the project root. */
    file?: string;
    /** What the call does to that file, where it is known. */
    access?: Effect | 'read';
    /** It was found after the call had run. */
    isOnDisk?: boolean;
    /** For an obligation. `files` are those that set it off, and `time` is that of the last change to them. */
    owing?: Pick<Owing, 'lack' | 'remedy' | 'isPending'> & {
        files: string[];
        time: number;
        hasCause: boolean;
    };
    /** Why there is no verdict. Absent for a hit. */
    failure?: string;
    failureWords?: Message;
    hung?: boolean;
    /** What matched has been removed, so `place` is in the file's old text. */
    isRemoval?: boolean;
    /** Where a text matched, from 1. Absent if the event matched as a whole. */
    place?: {
        line: number;
        column: number;
    };
    /** Whether `place` is in the file that an edit leaves, which is a text that the model has not written out. */
    isInFile?: boolean;
    /** Another file that holds the same line. The match would be old if that line were removed there first. */
    original?: string;
    /** The stash or branch that holds the match, if the file on disk does not. */
    keptIn?: string;
    holdsFor?: Finding['holdsFor'];
    /** What matched. Absent where it may hold a secret. */
    quote?: string;
    /** The command line that was judged, or that set off an obligation. Absent where it may hold a secret. */
    commandLine?: string;
    /** The line that matched and a pointer under it, or nothing where it may hold a secret. */
    excerpt(): string[];
}
export declare const failedFor: (words: Message) => {
    failure: string;
    failureWords: Message;
};
export declare const wordsOfFailure: ({ failureWords, failure }: Violation) => Text | undefined;
export declare const byPlace: ({ place: a }: Violation, { place: b }: Violation) => number;
/** Whether it can be told at once that no secret is in an event's text, or under way at its end. */
export declare function isPlainlyFreeOfSecrets(book: Rulebook, event: Event): boolean;
/** Whether a text that is no event's own, such as a path, is free of secrets. */
export declare const isSafe: (book: Rulebook, text: string) => Promise<boolean>;
export declare const pathToShow: (book: Rulebook, path: string) => Promise<string>;
/** `output` is the whole reply, call or file that the findings were made in. */
export declare function redact(book: Rulebook, findings: readonly Finding[], output?: readonly Event[]): Promise<Violation[]>;
/** Blocks of prose and calls as plain text, each call under a line that names it. Nothing if they may hold a secret. */
export declare function transcriptOf(book: Rulebook, blocks: readonly Event[][]): Promise<string | undefined>;
/** Whether an output may be sent to a model that judges it, the lines that a change removes included. */
export declare const isSendable: (book: Rulebook, output: readonly Event[]) => Promise<boolean>;

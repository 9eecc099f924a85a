import type { Header, Key } from '../header/header.ts';
import type { Condition, Due, Failure } from './kind.ts';
export declare const BEFORE: Key;
/** `before`: when a rule's obligations are due. */
export declare function readDue(header: Header): Due;
/**
 * Reads `before` for `requireRead` and `requireFirst`. Without the key, the obligation is due before the very call
 * that sets it off.
 */
export declare const readFirstDue: (header: Header) => Due;
/**
 * Makes the commands under `before` set off a rule that only says what has to come first, and names no files. So
 * `before: npm publish` stops that command whether or not anything has changed, just as `command: npm publish` would.
 */
export declare function withCommandsAsCause(conditions: Condition[]): Condition[];
/** Why a rule is due when a turn ends with this reply, if it is. No reply excuses a model from a rule that blocks. */
export declare function dueAfter(due: Due, reply: string, blocks: boolean): Promise<'claim' | 'finish' | Failure | undefined>;

import type { Header, Key } from '../header/header.ts';
import { type Due, type Failure } from './kind.ts';
export declare const BEFORE: Key;
/** `before`: when a rule's obligations are due. */
export declare function readDue(header: Header): Due;
/** Why a rule is due when a turn ends with this reply, if it is. No reply excuses a model from a rule that blocks. */
export declare function dueAfter(due: Due, reply: string, blocks: boolean): Promise<'claim' | 'finish' | Failure | undefined>;

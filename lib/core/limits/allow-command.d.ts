import type { Event } from '../events/event.ts';
import type { Header } from '../header/header.ts';
import { type CommandEntry } from '../shell/entries.ts';
import type { LimitKind } from './kind.ts';
export declare function readAllowed(header: Header): CommandEntry[];
/**
 * Whether one of the allowed commands made a change. If the maker is unknown, as in git's history, the answer is yes.
 */
export declare const isAllowed: (allowed?: CommandEntry[], madeBy?: Event['madeBy']) => boolean;
/** `allowCommand`: what these commands do to files breaks no rule. */
export declare const allowCommand: LimitKind<CommandEntry[]>;

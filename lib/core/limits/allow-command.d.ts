import type { Event } from '../events/event.ts';
import type { Header } from '../header/header.ts';
import { type CommandEntry } from '../shell/entries.ts';
import type { LimitKind } from './kind.ts';
export declare function readAllowed(header: Header): CommandEntry[];
/** Git does not show what made a change, so a change of unknown making may have been allowed. */
export declare const isAllowed: (allowed?: CommandEntry[], madeBy?: Event['madeBy']) => boolean;
/** `allowCommand`: what these commands do to files breaks no rule. */
export declare const allowCommand: LimitKind<CommandEntry[]>;

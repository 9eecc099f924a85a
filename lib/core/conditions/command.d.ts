import { type CommandEntry } from '../shell/entries.ts';
import type { ConditionKind } from './kind.ts';
/** `command`: a program that a shell call would run, with its words. */
export declare const command: ConditionKind<CommandEntry[]>;

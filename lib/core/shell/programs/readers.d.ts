/** Programs that print, read or search, and leave the work tree alone unless an option says otherwise. */
import type { Span } from '../../events/event.ts';
import { type FileEffect, type Program, type Word } from '../command.ts';
export declare const HARMLESS: Program;
export declare const each: (does: 'read' | 'search' | 'modify' | 'touch' | 'write', files: Word[]) => FileEffect[];
/** Whether a word runs no command, as `$(…)` would. Only such a word can be excused as a search pattern. */
export declare const isInert: ({ value, isOpen }: Word) => boolean;
export declare const spansOf: (words: Word[]) => Span[];
/** With these options, a search prints none of a file's text. */
export declare const QUIET_OPTIONS = "-l -c -q --files --quiet --silent --count --count-matches --files-with-matches --files-without-match";
/** The files that a recursive search by name would find. Only those directly in each folder are foreseen. */
export declare const findsIn: (folders: Word[], names: Word[]) => Word[];
/** The row of a program like grep, whose first operand is the pattern unless an option gives one. */
export declare function searcher(valued: string, flags?: string, quiet?: string): Program;
export declare const READERS: Record<string, Program>;

/** Programs that print, read or search, and leave the work tree alone unless an option says otherwise. */
import type { Span } from '../../events/event.ts';
import { type FileEffect, type Program, type Word } from '../command.ts';
export declare const HARMLESS: Program;
export declare const each: (does: 'read' | 'search' | 'modify' | 'touch' | 'write', files: Word[]) => FileEffect[];
/** A word that runs a command is more than a pattern. */
export declare const isInert: ({ value, isOpen }: Word) => boolean;
export declare const spansOf: (words: Word[]) => Span[];
/** With these a search prints nothing of a file. */
export declare const QUIET_OPTIONS = "-l -c -q --files --quiet --silent --count --count-matches --files-with-matches --files-without-match";
/** Of a deep search for files by name, only the finds at the top of each folder are foreseen. */
export declare const findsIn: (folders: Word[], names: Word[]) => Word[];
/** Its first operand is the pattern, unless an option gives one. */
export declare function searcher(valued: string, flags?: string, quiet?: string): Program;
export declare const READERS: Record<string, Program>;

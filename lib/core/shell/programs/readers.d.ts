/** Programs that print, read or search, and leave the work tree alone unless an option says otherwise. */
import type { Span } from '../../events/event.ts';
import { type FileEffect, type Program, type Word } from '../command.ts';
export declare const HARMLESS: Program;
export declare const each: (does: 'read' | 'search' | 'modify' | 'touch' | 'write', files: Word[]) => FileEffect[];
/** A word that runs a command is more than a pattern. */
export declare const isInert: ({ value, isOpen }: Word) => boolean;
export declare const spansOf: (words: Word[]) => Span[];
/** Its first operand is the pattern, unless an option gives one. */
export declare function searcher(valued: string, flags?: string, quiet?: string): Program;
export declare const READERS: Record<string, Program>;

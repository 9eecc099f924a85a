/** For bash that does not parse, and for cmd: a plain split into commands and words. */
import type { Span } from '../events/event.ts';
import { type Redirect, type Word } from './command.ts';
interface PlainCommand {
    words: Word[];
    redirects: Redirect[];
    span: Span;
    /** The operator that joins this command to the one before, such as `&&`. */
    joiner: string;
}
export declare const unquoted: (text: string) => string;
export declare function splitPlainly(line: string, from?: number): PlainCommand[];
export {};

/** For what cannot be parsed, PowerShell included: a plain split into commands and words. */
import type { Span } from '../events/event.ts';
import type { Redirect, Word } from './command.ts';
export interface PlainCommand {
    words: Word[];
    redirects: Redirect[];
    span: Span;
    /** What joins it to the command before. */
    joiner: string;
}
export declare function splitPlainly(line: string, from?: number): PlainCommand[];

/** The calls that are written in a script of Codex's code mode. The script is parsed, and never run. */
import type { AstParser } from '../../conditions/ast/parser.ts';
export interface WrittenCall {
    name: string;
    /** Its argument. Absent where the script works that out as it runs, and so is each such member of an object. */
    input?: unknown;
    /** It stands under no condition and in no loop, function or `try`, so a script that gets to its statement makes it. */
    isCertain: boolean;
    /** Where its statement starts. The calls of one statement start together, as in `Promise.all`. */
    statement: number;
}
/** In the order in which they are written. */
export declare function callsWrittenIn(script: string, parser: AstParser): WrittenCall[];

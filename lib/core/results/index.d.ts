/**
 * How each command of a line went. The exit status decides where it proves something (`status.ts`), and otherwise
 * the summary that a test runner or a linter printed does (`reports.ts`). With neither, the result is unknown.
 */
import type { RunResult } from '../events/past.ts';
import { type Line } from '../shell/line.ts';
/** Plain data, to be stored. A command's position is its place in `allCommandsOf`. */
export interface LineResults {
    /** By position. */
    own: RunResult[];
    /** The runners that a script was seen to run, though we cannot read that script. */
    revealed: [position: number, runner: string, result: RunResult][];
}
/** `status` is absent if the call gave none. */
export declare function resultsOf(line: Line, status: 'passed' | 'failed' | undefined, output: string): LineResults;

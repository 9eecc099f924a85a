/** What each runner has said in one call's output, taken together. */
import type { RunResult } from '../events/past.ts';
import { type Command } from '../shell/command.ts';
import { type Line } from '../shell/line.ts';
import type { Runner } from './runners.ts';
export interface RunnerReport {
    runner: Runner;
    result: RunResult;
    /** The commands that may have printed it. */
    speakers: Command[];
    /** The speakers make the same check of the same code, so the result holds for them together. */
    isOneCheck: boolean;
}
export declare function reportsIn(line: Line, output: string): RunnerReport[];

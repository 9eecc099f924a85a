/** What a line's exit status proves about each of its commands. Of `tests | tail` or `tests; ls` it proves nothing. */
import type { RunResult } from '../events/past.ts';
import { type Command } from '../shell/command.ts';
import type { Line } from '../shell/line.ts';
/** A `status` of `stopped` is that of a script whose caller failed or was never reached. */
export declare function resultsByStatus(line: Line, status: RunResult | undefined): [Command, RunResult][];

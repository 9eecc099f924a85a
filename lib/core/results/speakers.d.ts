/** One call's output mixes what all of its commands print. This file works out which command printed a summary. */
import { type Command } from '../shell/command.ts';
import { type Line } from '../shell/line.ts';
import { type Runner } from './runners.ts';
import { type Summary } from './summaries.ts';
export declare const isRunner: ({ commands }: Runner, command: Command) => boolean;
/** The summaries in a line's output, less those that the line only repeats, as `echo` and `cat` do. */
export declare function ownSummaries(line: Line, output: string): Summary[];
export interface Speakers {
    commands: Command[];
    /** Each of the commands makes the same kind of check, so a failure of any of them is that check's failure. */
    areAlike: boolean;
}
/** What a command checks, to judge by its words or else by those of the script that it is in. */
export declare function kindNamedBy(command: Command): Runner['checks'] | undefined;
/** Gives, for a runner, the commands that may have printed its summaries. */
export declare function speakersIn(line: Line): (runner: Runner) => Speakers;

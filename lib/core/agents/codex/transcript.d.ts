import type { CallEnd, Lookups } from '../hooked.ts';
type End = Pick<CallEnd, 'outcome' | 'output'>;
export declare class Transcript {
    private readonly tails;
    private readonly read;
    /** A session that is `--ephemeral` has no transcript. */
    constructor(path: string | undefined, { tailOf }: Lookups);
    /** The last record that passes, and the lines after it. Only a line that holds `part` is parsed. */
    private last;
    /** A mark for the model's latest reply that made a call. */
    latestReply(): string | undefined;
    /** Whether the model has been sent this text, with no compaction since. */
    holds(text: string): boolean;
    /** How a command has ended, whether or not the model has seen that. */
    commandEnd(id: string): End | undefined;
    /** For a call that has had no `PostToolUse`, though the model has gone on: it was turned down, or is running. */
    stateOf(id: string, reply: string): End | undefined;
}
export {};

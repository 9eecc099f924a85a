/**
 * One script of Codex's code mode. Codex records only the calls that ran, and in its older format no command even
 * then. The others are taken from the script's text, where the record shows that the script got to them.
 */
import type { Frame } from '../../../contract.ts';
import type { Recorded, RecordedCall, Stamp } from '../../history/recorded.ts';
import type { WrittenCall } from './script-text.ts';
type Ran = Recorded & RecordedCall;
export declare class CodeModeScript {
    private readonly stamp;
    private readonly written;
    private readonly recordsCommands;
    private readonly happened;
    private output;
    constructor(stamp: Stamp, calls: WrittenCall[], folder: string, recordsCommands: boolean);
    ran(call: Ran): void;
    /** A script may hide why a call has failed, so our hook sends a message of its own with each denial. */
    told(frames: Frame[]): void;
    /** A script that takes long prints in parts. Gives whether this part was the last. */
    printed(output: string): boolean;
    /** The recorded calls in the order in which they ended, and each of the others before the next that is written. */
    steps(): Recorded[];
    /** Where every call that ran is recorded, the first that has no record is the one at which the script was stopped. */
    private refusedAmong;
    private unrecorded;
}
export {};

import { type Event } from '../events/event.ts';
import type { Finding } from '../judge/finding.ts';
import type { Rulebook } from '../judge/rulebook.ts';
import type { Recorded } from './recorded.ts';
export interface Verdict {
    findings: Finding[];
    /** All of the call or reply, for redaction. */
    output: readonly Event[];
}
export declare class Player {
    private readonly book;
    private readonly worklog;
    /** By path from the root: what the record has shown of each file. */
    private readonly files;
    private place;
    /** What `agents` keys are matched against. */
    private agentNames;
    private unknownTexts;
    /** Whether a subagent has worked since this turn's last change. */
    private hasDelegated;
    constructor(book: Rulebook);
    play(step: Recorded): Promise<Verdict | undefined>;
    private judge;
    private endTurn;
    private readonly stateOf;
    private filesIn;
    private call;
    private remember;
}

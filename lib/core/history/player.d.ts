import type { Config } from '../config.ts';
import { type Files } from '../events/files.ts';
import type { Rulebook } from '../judge/rulebook.ts';
import type { Ruling } from '../session/world.ts';
import type { Recorded } from './recorded.ts';
type Verdict = Pick<Ruling, 'violations' | 'events'>;
export declare class Player {
    private readonly book;
    private readonly config;
    private readonly today?;
    private playing;
    /** Whether a subagent has worked since the last change, and in which turn. */
    private delegated?;
    /** The text of the model's last reply, if the model has made no call since. */
    private lastReply;
    /** The rules that this turn has been found to leave unmet. Each counts once, however often the model stopped. */
    private readonly unmet;
    /** The background jobs, by the agent's name for each. */
    private readonly jobs;
    /** `today` gives the project's files as they are now, for the scripts and folders that a recording lacks. */
    constructor(book: Rulebook, config: Config, today?: Files);
    play(step: Recorded): Promise<Verdict | undefined>;
    private verdictOn;
    private start;
    private finish;
    private endTurn;
    private call;
}
export {};

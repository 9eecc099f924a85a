import type { Config } from '../config.ts';
import { type Files } from '../events/files.ts';
import type { Rulebook } from '../judge/rulebook.ts';
import type { Ruling } from '../session/world.ts';
import type { Recorded } from './recorded.ts';
export type Verdict = Pick<Ruling, 'violations' | 'events'>;
export declare class Player {
    private readonly book;
    private readonly config;
    private readonly today?;
    private playing;
    /** Whether a subagent has worked since the last change, and in which turn. */
    private delegated?;
    /** The model's words, if it has made no call since. */
    private lastReply;
    /** The rules that this turn has been found to leave unmet. Each counts once, however often the model stopped. */
    private readonly unmet;
    /** By the agent's name for each background job. */
    private readonly jobs;
    /** `today` are the files of the book's project. */
    constructor(book: Rulebook, config: Config, today?: Files);
    play(step: Recorded): Promise<Verdict | undefined>;
    private verdictOn;
    private start;
    private finish;
    private endTurn;
    private call;
}

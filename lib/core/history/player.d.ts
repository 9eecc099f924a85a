import type { Config } from '../config.ts';
import type { Rulebook } from '../judge/rulebook.ts';
import type { Ruling } from '../session/world.ts';
import type { Recorded } from './recorded.ts';
export type Verdict = Pick<Ruling, 'violations' | 'events'>;
export declare class Player {
    private readonly book;
    private readonly config;
    private playing;
    /** Whether a subagent has worked since this turn's last change. */
    private hasDelegated;
    /** The rules that this turn has been found to leave unmet. Each counts once, however often the model stopped. */
    private readonly unmet;
    /** The id of the call that started each job which is still running. */
    private readonly jobs;
    constructor(book: Rulebook, config: Config);
    play(step: Recorded): Promise<Verdict | undefined>;
    private verdictOn;
    private start;
    private finish;
    private endTurn;
    private call;
}

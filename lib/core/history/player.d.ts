/** Drives a session through one recording, step by step, as if it were happening. */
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
    constructor(book: Rulebook, config: Config);
    play(step: Recorded): Promise<Verdict | undefined>;
    private start;
    private endTurn;
    private call;
}

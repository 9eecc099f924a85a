import type { StreamChunk } from '@deepseek-ai/dsh-llm';
import type { Interrupt } from '../interrupts.ts';
import type { Enforcer } from './enforcer.ts';
/** Judges one reply as it streams. Calls that do not interrupt it are left to the last check. */
export declare class ReplyWatch {
    private readonly enforcer;
    private readonly events;
    private readonly blocks;
    /** What to say about the prose, if the reply stands. */
    private readonly afterwards;
    private sawSecret;
    constructor(enforcer: Enforcer);
    take(chunk: StreamChunk): Promise<Interrupt | undefined> | undefined;
    private open;
    private settle;
    private finish;
    onCancel(): void;
    private judge;
    /** A secret may show itself only after a match that overlaps it. */
    private guarded;
    private interrupt;
}

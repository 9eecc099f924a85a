import type { StreamChunk } from '@deepseek-ai/dsh-llm';
import type { Interrupt, Observer } from '../../replies/interrupts.ts';
import type { Enforcer } from './enforcer.ts';
/** Judges one reply as it streams. Calls that do not interrupt it are left to the last check. */
export declare class ReplyWatch implements Observer {
    private readonly enforcer;
    private readonly blocks;
    private readonly streams;
    private readonly ended;
    private readonly findings;
    /** They are asked together, once the whole reply stands. */
    private readonly questions;
    constructor(enforcer: Enforcer);
    take(chunk: StreamChunk): Promise<Interrupt | undefined> | undefined;
    onCancel(): Promise<void>;
    /** The reply stays in the conversation, so what did not stop it is said now. */
    private letStand;
    private open;
    private settle;
    private weigh;
    private finish;
    private get output();
    /** Afresh each time, since a secret may show itself only after a match that overlaps it. */
    private decide;
    private interrupt;
}

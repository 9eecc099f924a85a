import { type AgentName } from '../core/agents/hooked.ts';
import type { Logged, Recorded } from '../core/history/recorded.ts';
import type { Store } from '../core/session/world.ts';
interface Owner {
    agent: AgentName;
    /** The real path of the project's root. */
    root: string;
}
export interface HookSession extends Owner {
    folder: string;
    /** When the agent last called us. */
    lastCall: Date;
}
/** An agent's working folder can change, so only its id for the session leads to the store. */
export declare const folderOfHookSession: (agent: AgentName, id: string, parent?: string) => string;
/** The state has a folder of its own, which can be set aside while the lock and the rest stay. */
export declare const stateStoreIn: (folder: string) => Store;
export declare function withSessionLock<T>(folder: string, work: () => Promise<T>): Promise<T>;
export declare function addToLog(folder: string, entries: Logged[]): void;
export declare function logIn(folder: string): Generator<Recorded>;
/** `forgive` finds a session only by its owner, so an owner that is damaged or has moved is written again. */
export declare function noteCall(folder: string, owner: Owner): void;
/** The newest come first. */
export declare function hookSessionsOf(realRoot: string, parent?: string): HookSession[];
export {};

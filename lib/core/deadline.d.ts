import { WordedError } from '../messages/index.ts';
export declare class Overdue extends WordedError {
    constructor(limitMs: number);
}
/** Runs someone else's code, and stops waiting at the deadline or when `signal` aborts. It is told by a signal of its own. */
export declare function withDeadline<T>(work: (signal: AbortSignal) => T | Promise<T>, signal?: AbortSignal, limitMs?: number): Promise<T>;

import type { Invocation } from './invocation.ts';
/**
 * Tries each way to start our command line, since only the agent's shell knows what its PATH, sandbox and machine
 * allow.
 */
export declare function findProgram({ agent, shared, signal }: Invocation, root: string): Promise<string>;

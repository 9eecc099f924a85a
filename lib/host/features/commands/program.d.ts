import type { Invocation } from './invocation.ts';
/** Each way is tried, since only the shell knows what its PATH, its sandbox and its machine allow. */
export declare function findProgram({ agent, shared, signal }: Invocation, root: string): Promise<string>;

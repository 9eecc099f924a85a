/** The ends of calls and of background jobs. An agent does not report the end of every call that it asks about. */
import type { CallEnd, HookEvent, Stop } from '../agents/hooked.ts';
import type { Awaited, CallOutcome } from '../session/world.ts';
import type { OpenCall } from './kept.ts';
import type { Scene } from './scene.ts';
export declare function onCallEnd(scene: Scene, { id: key, outcome, output, job, outputFile, endedJobs }: Omit<CallEnd, 'moment'>): Promise<void>;
/** The model may learn of a job's end more than once, and see its output only the second time. */
export declare function endJob({ session, kept, messenger }: Scene, job: string, outcome: CallOutcome, output?: string): Promise<void>;
/** Gives up on the ends of these calls. */
export declare function abandonCalls({ session, kept, lane, messenger }: Scene, isOver?: (call: OpenCall) => boolean | undefined): Promise<void>;
/** Ends the calls of earlier replies as the agent's record says and, when the model stops, the jobs too. */
export declare function catchUpOnCalls(scene: Scene, event: HookEvent): Promise<void>;
/** The model has stopped, so a call with no end either goes on in the background or did not run. */
export declare function settleCalls(scene: Scene): Promise<void>;
/** Ends the jobs that are gone without a word, and says what the model may be waiting for. */
export declare function settleJobs(scene: Scene, { background }: Stop): Promise<Awaited | undefined>;

import type { Call } from '../../session/world.ts';
import type { Arguments } from '../../tools/tool.ts';
export declare function callOf(name: string, input: Arguments): Pick<Call, 'tool' | 'args'>;
/** Reads the message by which the model learns that a background job has ended. */
export declare function jobEndIn(text: string): {
    job: string;
    hasPassed: boolean;
    output?: string;
    outputFile?: string;
} | undefined;

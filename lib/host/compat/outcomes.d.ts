import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { ToolExecutionResult } from '@deepseek-ai/dsh-tools';
import type { CallOutcome } from '../../core/session/world.ts';
/** A command that was started in the background, or moved there when it ran out of time, has one. */
export declare const jobIdOf: (result?: ToolExecutionResult) => string | undefined;
export declare function jobOutcome(ctx: Context, agent: Agent, jobId: string): CallOutcome;
export declare function onJobsChanged(ctx: Context, listener: () => void): void;
export declare function outcomeOf(tool: string, result?: ToolExecutionResult): CallOutcome;
/** What a command printed. A call that a program makes in Code Mode has that only in its value. */
export declare function outputOf(result?: ToolExecutionResult): string;

import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { ToolExecutionResult } from '@deepseek-ai/dsh-tools';
import type { RunOutcome } from '../../core/events/past.ts';
/** A command that was started in the background, or moved there when it ran out of time, has one. */
export declare const jobIdOf: (result?: ToolExecutionResult) => string | undefined;
/** Nothing if the call did not run. */
export declare function outcomeOf(ctx: Context, agent: Agent, result?: ToolExecutionResult): (() => RunOutcome) | undefined;

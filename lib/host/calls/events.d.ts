import type { Context } from '@deepseek-ai/cordis';
import type { ToolExecution } from '@deepseek-ai/dsh-tools';
import type { Event } from '../../core/events/event.ts';
import type { SessionState } from '../session/sessions.ts';
import type { Shared } from '../shared.ts';
/**
 * What a call that is about to run will do. Several features ask, and its files are read once. By the time that
 * it answers, the agent's rules include those of the packages that the call touches.
 */
export declare function eventsOf(ctx: Context, shared: Shared, state: SessionState, call: ToolExecution): Promise<Event[]>;

import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { ToolExecution } from '@deepseek-ai/dsh-tools';
import type { Event } from '../../core/events/event.ts';
import type { SessionRules } from '../../core/session-rules.ts';
/** What a call that is about to run will do. Several features ask, and its files are read once. */
export declare function eventsOf(ctx: Context, agent: Agent, rules: SessionRules, call: ToolExecution): Promise<Event[]>;

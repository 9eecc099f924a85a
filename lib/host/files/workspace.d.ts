import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import { Workspace } from '../../core/events/workspace.ts';
import type { SessionRules } from '../../core/session-rules.ts';
/** Where an agent's calls take effect, seen through `ctx.fs`. */
export declare function workspaceOf(ctx: Context, agent: Agent, { snapshot }: SessionRules): Workspace;

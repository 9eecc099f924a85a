import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { FileSystem } from '@deepseek-ai/dsh-fs';
import { type Files } from '../../core/events/files.ts';
import { Workspace } from '../../core/events/workspace.ts';
import type { SessionRules } from '../../core/session-rules.ts';
export declare function filesOf(fs: FileSystem, cwd: string, realRoot: string): Files;
/** Where an agent's calls take effect, seen through `ctx.fs`. */
export declare function workspaceOf(ctx: Context, agent: Agent, { snapshot, book }: SessionRules): Workspace;

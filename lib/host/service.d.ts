import type { Context } from '@deepseek-ai/cordis';
import type { AgentRules } from '../api.ts';
import type { Common } from './shared.ts';
/** `ctx.agentRules` */
export declare function agentRulesService(ctx: Context, { sessions, sources, platform, features }: Common): AgentRules;

import type { Context } from '@deepseek-ai/cordis';
import type { Config } from './core/config.ts';
export type { AgentRules, ConditionTest, Health, Hook, HookContext, RuleSource, Triggered } from './api.ts';
export { Config } from './core/config.ts';
export declare const name = "agents-rules";
export declare function apply(ctx: Context, config: Config): Promise<void>;

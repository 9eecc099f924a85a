import type { ToolExecution } from '@deepseek-ai/dsh-tools';
import type { Enforcer } from './enforcer.ts';
/** Judges a call just before it runs, and gives the reason for denying it, if there is one. */
export declare function lastCheck(enforcer: Enforcer, call: ToolExecution): Promise<string | undefined>;

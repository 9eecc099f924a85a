import type { ToolExecution } from '@deepseek-ai/dsh-tools';
import type { Enforcer } from './enforcer.ts';
/** Judges a call as parsed, and gives the reason for denying it, if it would have interrupted the reply. */
export declare function lastCheck(enforcer: Enforcer, call: ToolExecution): Promise<string | undefined>;

import type { ToolExecution } from '@deepseek-ai/dsh-tools';
import type { Ruling } from '../../calls/gate.ts';
import type { Enforcer } from './enforcer.ts';
/** Judges a call just before it runs. */
export declare function lastCheck(enforcer: Enforcer, call: ToolExecution): Promise<Ruling>;

import type { AgentName, HookedAgent } from './hooked.ts';
export declare const HOOKED_AGENTS: Record<AgentName, HookedAgent>;

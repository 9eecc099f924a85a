import type { AgentSettings } from '../settings.ts';
export declare const claudeSettings: AgentSettings;

import type { AgentSettings } from '../settings.ts';
export declare const geminiSettings: AgentSettings;

import type { Agent } from '@deepseek-ai/dsh-agent';
/** Where the session began. Its rules and its project root are found from here, wherever it goes later. */
export declare const startFolderOf: (agent: Agent) => string;
/** The folder that a call's relative path is taken from, now. */
export declare function cwdOf(agent: Agent): string;

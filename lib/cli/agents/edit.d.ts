import type { AgentName } from '../../core/agents/hooked.ts';
import { type InstallScope } from '../../core/agents/settings.ts';
/** Throws, with the line and the cause, unless the text is blank or has settings that we can edit. */
export declare function checkShape(written: string, file: string): void;
export declare function withOurHooks(written: string | undefined, agent: AgentName, scope: InstallScope): string;
export declare function withoutOurHooks(written: string | undefined, agent: AgentName): string | undefined;

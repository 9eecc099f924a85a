import { type Machine, type InstallScope, type Trust } from '../../core/agents/settings.ts';
export declare function askCodex(scopes: InstallScope[], machine: Machine): Promise<Trust>;

import { type Machine, type Scope, type Trust } from '../../core/agents/settings.ts';
export declare function askCodex(scopes: Scope[], machine: Machine): Promise<Trust>;

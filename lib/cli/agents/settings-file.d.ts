import type { AgentName } from '../../core/agents/hooked.ts';
import { type Machine, type InstallScope } from '../../core/agents/settings.ts';
/** As in the home folder, or where the project's folder of settings is a link to the user's. */
export declare function isUsersFile(agent: AgentName, machine: Machine): boolean;
/** Nothing if there is no file. Throws if the file is not one that we may edit. */
export declare function readToEdit(file: string, scope: InstallScope, machine: Machine): string | undefined;
/** With no text, removes the file, and the folder too if we may have made it and it is now empty. */
export declare function save(file: string, text: string | undefined, machine: Machine): void;

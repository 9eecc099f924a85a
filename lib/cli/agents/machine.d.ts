import type { AgentName } from '../../core/agents/hooked.ts';
import { type Machine, type InstallScope } from '../../core/agents/settings.ts';
import { type Arguments } from '../../core/tools/tool.ts';
import type { Project } from '../project.ts';
export declare const IS_WINDOWS: boolean;
export declare const realPath: (path: string) => string;
export declare const machineOf: ({ place, platform }: Project) => Machine;
export declare const shown: (file: string, { root, home }: Machine) => string;
/** Empty for a file that cannot be read, from which the agent gets nothing either. */
export declare function readTextOrEmpty(file: string): string;
export declare const readJsonOrEmpty: (file: string) => Arguments;
export declare const hasOurHooks: (agent: AgentName, text: string) => boolean;
/** Also true of a file that has our hooks in it but can no longer be parsed. */
export declare function mentionsUs(agent: AgentName, file: string): boolean;
export declare const foldersOnPath: ({ env }: Machine) => string[];
export declare function programIn(folders: string[], name: string): string | undefined;
export declare const isOnMachine: (agent: AgentName, machine: Machine) => boolean;
export interface OurCommand {
    path?: string;
    version?: string;
    /** Why a hook cannot run it, with the remedy. */
    problem?: string;
}
/** Looks where a hook of this scope looks. */
export declare function findOurCommand(scope: InstallScope, machine: Machine): OurCommand;
/** What keeps the agent from running the hooks that these files hold, trust aside, each with its remedy. */
export declare function obstacles(agent: AgentName, files: string[], machine: Machine): string[];

import type * as Jsonc from 'jsonc-parser';
import { type Arguments } from '../tools/tool.ts';
import type { AgentName } from './hooked.ts';
import { type RootLookup, type Scripts } from './launcher.ts';
export declare const jsonc: () => typeof Jsonc;
export interface Machine {
    /** The project's root. */
    root: string;
    home: string;
    env: Readonly<Record<string, string | undefined>>;
}
export type InstallScope = 'user' | 'project';
export interface Trust {
    /** Absent if we cannot tell. */
    isTrusted?: boolean;
    /** Why the agent will not run our hooks, with the remedy. */
    problem?: string;
}
interface EventHooks {
    /** How many handlers share the event's context. */
    parts?: number;
    /** More fields for each handler. */
    fields?: Arguments;
    /** What the first handler replies on a machine without us. The others stay silent. */
    ifMissing?: object;
}
export interface AgentSettings {
    userFolder(machine: Machine): string;
    /** Its name in the user's folder, and in the project's `.AGENT`. */
    hooksFile: string;
    /** The other files that can hold hooks or turn them off. They overrule the hooks files. */
    otherFiles(machine: Machine): string[];
    /** What the agent accepts besides plain JSON. */
    reads: {
        comments: boolean;
        bom: boolean;
    };
    events: Record<string, EventHooks>;
    root: RootLookup;
    handler(scripts: Scripts): Arguments;
    /** The switches that these settings set, each with whether it turns our hooks off. */
    switches?(settings: Arguments): Record<string, boolean>;
    /** A hook that moves to another index has to be trusted again. */
    trustsByPosition?: boolean;
    /** The first version that our hooks work with, and what an earlier one does. */
    oldest?: {
        package: string;
        version: string;
        fault: string;
    };
    /** What the user has to do after `install`. */
    leftToDo: {
        always?: string;
        project?: string;
    };
    /** Absent if the agent itself has to be asked. `machine.root` is a real path. */
    trust?(machine: Machine, read: (file: string) => Arguments, realPath: (path: string) => string): Trust;
}
export declare const AGENT_SETTINGS: Record<AgentName, AgentSettings>;
/** The file that `install` writes. */
export declare function hooksFileOf(agent: AgentName, scope: InstallScope, machine: Machine): string;
/** Every file that can hold the agent's hooks or turn them off. None of them need exist. */
export declare const settingsFilesOf: (agent: AgentName, machine: Machine) => string[];
/** The handlers that `install` writes, by event. */
export declare function handlersFor(agent: AgentName, scope: InstallScope): Record<string, Arguments[]>;
/** Empty for a text that is no JSON, even with comments. Plain JSON is read without loading the other parser. */
export declare function settingsIn(text: string): Arguments;
/** What keeps the agent from reading a text that `settingsIn` can read. */
export declare function flawFor(agent: AgentName, text: string): string | undefined;
export interface PlacedHandler {
    event: string;
    /** The index of its group, and its own index in that group. */
    at: [number, number];
    /** Absent if the group takes every call. */
    matcher?: unknown;
    handler: Arguments;
    /** Absent for someone else's hook. */
    agent?: AgentName;
}
export declare function handlersIn({ hooks }: Arguments): PlacedHandler[];
/** The same for two texts of a settings file if our hooks, and the switches that turn them off, are the same. */
export declare function ourHooksIn(text: string): string;
export {};

import type { Config } from '../core/config.ts';
import { type Snapshot } from '../core/discovery/load.ts';
import { type Place } from '../core/discovery/places.ts';
import type { Platform } from '../core/platform.ts';
import { type SessionRules } from '../core/session-rules.ts';
export interface ProjectOptions {
    cwd?: string;
    profile?: string;
    config?: string;
}
export interface Project {
    place: Place;
    config: Config;
    /** Absent when the defaults apply. */
    configFile?: string;
    platform: Platform;
}
export declare function openProject(options: ProjectOptions): Promise<Project>;
export interface Selection {
    /** What `agents` keys are matched against. Absent: rules for every agent. */
    agentNames?: string[];
    /** What `-r` gave: one rule in place of all others, by its file or else by its name. */
    onlyRule?: string;
    withoutGlobal?: boolean;
    /** Only the packages that a session here would start with. */
    isAtStart?: boolean;
    /** The commit to take the project's rules and settings from, in place of the work tree. */
    rulesFrom?: string;
    /** Files that are about to be judged, and that the project may not have. From the root. */
    paths?: string[];
}
export declare function readSnapshot(project: Project, { withoutGlobal, isAtStart, rulesFrom }: Selection): Promise<Snapshot>;
export declare function loadRules(project: Project, selection?: Selection): Promise<SessionRules>;

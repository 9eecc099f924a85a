import type { Snapshot } from '../core/discovery/load.ts';
import type { Project } from './project.ts';
/** Each other tool that has rule folders which `sources` does not name. A global one starts with `~`. */
export declare function unreadFolders({ place, config, platform }: Project, { settings }: Snapshot): {
    tool: string;
    paths: string[];
}[];

import type { Config } from '../config.ts';
import type { Platform } from '../platform.ts';
import type { Origin } from '../rules/rule.ts';
import type { FileSystemPort } from './port.ts';
/** Where a session runs. */
export interface Place {
    cwd: string;
    root: string;
}
export interface RulesFolder {
    origin: Origin;
    path: string;
    shownAs: string;
}
/** Whether `path` is `folder` or lies below it. */
export declare function contains(folder: string, path: string): boolean;
/** The nearest folder from `cwd` upwards that holds a marker, or else `cwd`. */
export declare function findProjectRoot(port: FileSystemPort, cwd: string, markers: string[]): Promise<string>;
/** The folders to read, in order. */
export declare function rulesFolders({ root }: Place, config: Config, { home, defaultAgentsHome }: Platform): RulesFolder[];

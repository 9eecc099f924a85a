import type { Config } from '../config.ts';
import type { FileTree } from '../events/files.ts';
import type { Platform } from '../platform.ts';
import type { Dialect, Origin, Package } from '../rules/rule.ts';
/** Where a session runs. */
export interface Place {
    cwd: string;
    root: string;
}
export interface RulesFolder {
    origin: Origin;
    path: string;
    shownAs: string;
    dialect?: Dialect;
    /** It comes from `sources`, so it may hold synced copies. */
    isExtra?: boolean;
    /** The user named this very folder, so its absence is a problem. */
    mustExist?: boolean;
    /** Only the files of this name, directly in it, are rules. */
    only?: RegExp;
    /** The project's own files name it, so no link may lead out of the project. */
    isConfined?: boolean;
    inPackage?: Package;
}
/** Whether `path` is `folder` or lies below it. */
export declare function contains(folder: string, path: string): boolean;
/** Whether a path means the same in every project. */
export declare const isUserPath: (path: string) => boolean;
export declare const expandHome: (path: string, home: string) => string;
/** The nearest folder from `cwd` upwards that holds a marker, or else `cwd`. */
export declare function findProjectRoot(port: FileTree, cwd: string, markers: string[]): Promise<string>;
export declare const agentsHomeOf: ({ agentsHome }: Config, { home, defaultAgentsHome }: Platform) => string;
/** The folders to read, in order: global before project, and within each the default before `sources`. */
export declare function rulesFolders({ root }: Place, config: Config, platform: Platform, projectSources?: readonly string[]): RulesFolder[];
export declare function packageFolder(root: string, inPackage: Package): RulesFolder;
/** The folders that could be packages on the way from the root to this path, which is one of them. */
export declare function foldersOnTheWay(path: string): string[];
/** The project's rules folder, which need not exist. Throws if a link would take a write out of the project. */
export declare function writableRulesFolder(port: FileTree, root: string): Promise<string>;
/** The packages whose rules folders hold these paths, which are from the project root. */
export declare function packagesAmong(paths: string[]): string[];

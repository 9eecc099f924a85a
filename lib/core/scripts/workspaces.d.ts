import { type ScriptFiles } from './script.ts';
/** The file may hold anything. A field of another type makes its reader throw or find nothing. */
export interface WorkspacePackage {
    folder: string;
    name?: string;
    scripts?: Record<string, unknown>;
    packageManager?: string;
    workspaces?: string[] | {
        packages?: string[];
    };
}
export declare function packageAt(folder: string, files: ScriptFiles, climbs?: boolean): Promise<WorkspacePackage | undefined>;
/** Each glob is for the whole text, and `!glob` excludes. */
export declare const matchesGlobs: (globs: string[], text: string) => boolean;
/** The workspace that a folder is in: its root, and the globs of its packages. */
export declare function workspaceOf(folder: string, files: ScriptFiles): Promise<{
    root: string;
    globs: string[];
}>;
/** The root's own package comes first. `**` is followed two folders deep. */
export declare function packagesAround(folder: string, files: ScriptFiles): Promise<[string, WorkspacePackage[]]>;
/** Whether a selector, given to `program` in `folder`, names a package. Of `app...` we follow only `app`. */
export declare function isSelected(selector: string, { name, folder: own }: WorkspacePackage, folder: string, program: string): boolean;

import { type FileTree } from '../core/events/files.ts';
export declare function filesOfCommit(root: string, realRoot: string, ref: string): Promise<{
    port: FileTree;
    paths: string[];
    checkSubmodules(): Promise<void>;
}>;

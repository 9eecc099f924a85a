import type { FileSystemPort } from '../core/discovery/port.ts';
export declare function filesOfCommit(root: string, realRoot: string, ref: string): Promise<{
    port: FileSystemPort;
    paths: string[];
    checkSubmodules(): Promise<void>;
}>;

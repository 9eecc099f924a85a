import { type Files, type FileTree } from '../core/events/files.ts';
/** The files that a call in `cwd` would find. */
export declare const localFiles: (cwd: string, realRoot: string) => Files & FileTree;
/** For finding rules, which starts before the project's root is known. */
export declare const localFileSystem: FileTree;

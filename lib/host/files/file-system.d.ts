/** The file port on `ctx.fs`, which may be sandboxed or remote. */
import type { FileSystem } from '@deepseek-ai/dsh-fs';
import { type Files, type FileTree } from '../../core/events/files.ts';
/** The files that a call in `cwd` would find. */
export declare function filesOf(fs: FileSystem, cwd: string, realRoot: string, signal?: AbortSignal): Files & FileTree;

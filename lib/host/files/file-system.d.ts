import type { FileSystem } from '@deepseek-ai/dsh-fs';
import type { FileSystemPort } from '../../core/discovery/port.ts';
import { type Files } from '../../core/events/files.ts';
/** The port on `ctx.fs`, which may be sandboxed or remote. */
export declare function hostFileSystem(fs: FileSystem, signal?: AbortSignal): FileSystemPort;
/** The files that a call in `cwd` would find. */
export declare function filesOf(fs: FileSystem, cwd: string, realRoot: string): Files;

import type { FileSystem } from '@deepseek-ai/dsh-fs';
import type { FileSystemPort } from '../../core/discovery/port.ts';
/** The host throws for a path that runs through a plain file. */
export declare function unlessMissing(error: unknown): undefined;
/** The port on `ctx.fs`, which may be sandboxed or remote. */
export declare function hostFileSystem(fs: FileSystem, signal?: AbortSignal): FileSystemPort;

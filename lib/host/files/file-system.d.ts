import type { FileSystem } from '@deepseek-ai/dsh-fs';
import type { FileSystemPort } from '../../core/discovery/port.ts';
/** The port on `ctx.fs`, which may be sandboxed or remote. */
export declare function hostFileSystem(fs: FileSystem, signal?: AbortSignal): FileSystemPort;

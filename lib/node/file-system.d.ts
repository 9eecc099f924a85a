import type { FileSystemPort } from '../core/discovery/port.ts';
/** The port on `node:fs`. A command has nothing else to do meanwhile, and the synchronous calls are quicker. */
export declare const localFileSystem: FileSystemPort;

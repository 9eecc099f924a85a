import type { Files } from '../core/events/files.ts';
/** The files that a call in `cwd` would find. */
export declare const localFiles: (cwd: string, realRoot: string) => Files;

import { type Globs } from '../globs.ts';
import { type LimitKind } from './kind.ts';
export declare function coversFolder(folders: string[], folder: string, globs: Globs): boolean;
/** `cwd`: a `command` counts only if it runs in one of these folders. */
export declare const cwd: LimitKind<string[]>;

import { type LimitKind } from './kind.ts';
/** `cwd`: a `command` counts only if it runs in one of these folders. */
export declare const cwd: LimitKind<string[]>;

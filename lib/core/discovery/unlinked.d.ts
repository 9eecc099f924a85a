import type { Entry, FileTree } from '../events/files.ts';
export declare const UNLINKED: import("../../messages/index.ts").Message;
/** Git ends no target with a line break, as an editor ends a text. */
export declare function isUnlinked(port: FileTree, entry: Entry | undefined, text?: string): Promise<boolean>;

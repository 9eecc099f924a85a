import type { Store } from '../core/session/world.ts';
export declare const storesFolder: () => string;
export declare const sessionFolder: (key: string, parent?: string) => string;
/** Whatever a new session's sweep fails to remove is left for the next session's sweep. */
export declare function makeSessionFolder(folder: string): void;
/** A state names files from the project's root, so a session has another store for each root. */
export declare const storeOf: (sessionId: string, root: string, parent?: string) => Store;
export declare function storeIn(folder: string): Store;

import type { Store } from '../core/session/world.ts';
/** A state names files from the project's root, so a session has another store for each root. */
export declare function storeOf(sessionId: string, root: string, parent?: string): Store;

import { type CharSet } from './char-set.ts';
import type { Tree } from './tree.ts';
export interface Syntax {
    tree: Tree;
    unicode: boolean;
    hasBackreference: boolean;
}
/** Equal atoms share one set, and with it what has been learnt about it. */
export type SetCache = Map<string | number, CharSet>;
/** Throws as `parsePattern` would. Most patterns are passed by the native parser, which is far quicker at a start. */
export declare function checkPattern(pattern: string): void;
/** Parses a rule's pattern, or throws a `SyntaxError` that says what is wrong with it. */
export declare function parsePattern(pattern: string, sets?: SetCache): Syntax;

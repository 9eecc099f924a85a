import { type Tree } from './tree.ts';
/**
 * A pattern without backreferences that matches wherever `tree` does, and perhaps elsewhere.
 * The automaton runs this one, and the backtracker confirms what it finds.
 */
export declare function withoutBackreferences(tree: Tree, unicode: boolean): Tree;

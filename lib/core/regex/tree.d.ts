import type { CaseFlags, CharSet } from './char-set.ts';
/** A pattern with its flags worked into the nodes that they affect. */
export type Tree = {
    type: 'char';
    set: CharSet;
} | {
    type: 'sequence';
    items: Tree[];
} | {
    type: 'choice';
    options: Tree[];
} | Repeat | {
    type: 'group';
    index: number;
    body: Tree;
} | {
    type: 'backreference';
    groups: number[];
    flags: CaseFlags;
} | Assertion | Look;
export interface Repeat {
    type: 'repeat';
    body: Tree;
    min: number;
    max: number;
    greedy: boolean;
}
export type Assertion = {
    type: 'start' | 'end';
    multiline: boolean;
} | {
    type: 'boundary';
    negate: boolean;
    folded: boolean;
};
export interface Look {
    type: 'look';
    behind: boolean;
    negate: boolean;
    body: Tree;
}
export declare const EMPTY: Tree;
export declare const NEVER: Tree;
export declare function mapChildren(tree: Tree, change: (child: Tree) => Tree): Tree;
/** The tree and every node below it. */
export declare function nodesOf(tree: Tree): Tree[];
/** The most UTF-16 code units that a match can take. */
export declare function maxLength(tree: Tree): number;

import type { SgNode } from './parser.ts';
export interface TreeView {
    /** The whole file, by which lines are counted. */
    text: string;
    /** Every field that the grammar has. ast-grep cannot tell a node's own. */
    fields: string[];
    showsText: boolean;
    /** Only the nodes that cover a part of this line. */
    line?: number;
}
/** One row for each named node, such as `name: identifier 3 "total"`. */
export declare function treeRows(root: SgNode, { text, fields, showsText, line }: TreeView): Generator<string>;

import type { SgNode } from './parser.ts';
interface TreeView {
    /** The whole file, by which lines are counted. */
    text: string;
    /** Every field that the grammar has. Each is tried, as ast-grep cannot say which field a node is in. */
    fields: string[];
    showsText: boolean;
    /** If given, only the nodes that cover a part of this line are shown. */
    line?: number;
}
/** One row for each named node, such as `name: identifier 3 "total"`. */
export declare function treeRows(root: SgNode, { text, fields, showsText, line }: TreeView): Generator<string>;
export {};

/** A list item, a paragraph or a row of a table. */
export interface Instruction {
    line: number;
    /** On one line, with no markup but the backticks around code. */
    text: string;
}
/** One block of the file. A heading, a code block and a table's head are in no instruction. */
export interface Passage {
    text: string;
    source: string;
    instruction?: Instruction;
}
/** Loads the parser, which only `check` and `coverage` need. */
export declare function passagesOf(fileText: string): Promise<Passage[]>;

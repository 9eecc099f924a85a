/** The parser can take minutes over a long nested list, so a limit on the size is not enough. */
export declare const MAX_SECONDS = 5;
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
/** Loads the parser, which few commands need. Nothing if the parser runs out of time or stack. */
export declare function passagesOf(fileText: string): Promise<Passage[] | undefined>;

export interface Section {
    text: string;
    /** The file's line, from 1, on which `text` starts. */
    line: number;
}
/** Parts a file into its leading `---` header, if it has one, and its trimmed body. */
export declare function splitHeader(fileText: string): {
    header?: Section;
    body: Section;
};

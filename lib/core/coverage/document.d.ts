/** Finds a rule's `says` in a file of instructions. */
import { type Instruction, type Passage } from './passages.ts';
export declare class Document {
    readonly path: string;
    readonly instructions: Instruction[];
    /** No `redact` rule matches in the file. */
    readonly isQuotable: boolean;
    private readonly indexes;
    constructor(path: string, passages: Passage[], isQuotable: boolean);
    /** For each place that has the words, the instructions that the words run over. */
    placesOf(says: string): Promise<Instruction[][]>;
    private find;
    /** The instruction that has most of the words, if it has over half of them. */
    nearestTo(says: string): Instruction | undefined;
}
/**
 * The places that a quotation can be taken to mean. A file may repeat itself, but a word or two that turn up in
 * several instructions mean only an instruction that says nothing else.
 */
export declare function meantBy(says: string, places: Instruction[][]): Instruction[];

/** A part of one string in a tool call's arguments. `key` is the top-level argument that the string is in. */
export type ArgumentPart = {
    type: 'open';
    key: string;
    nested: boolean;
} | {
    type: 'text';
    text: string;
} | {
    type: 'close';
} | {
    type: 'complete';
};
/** Decodes a call's JSON as it streams, in time linear in its length. Once the JSON is invalid, it falls silent. */
export declare class ArgumentDecoder {
    private readonly tokenize;
    private depth;
    private key;
    private over;
    /** The tokenizer is inside a string and holds nothing back, so plain text can go past it. */
    private inPlainText;
    push(piece: string): ArgumentPart[];
    private decode;
    private tokensOf;
}

/** A header value. `raw` is its source text, for the keys that must not be read as YAML would. */
export type Value = {
    line: number;
    raw: string;
} & ({
    type: 'text';
    text: string;
    quoted: boolean;
    typed?: unknown;
} | {
    type: 'list';
    items: Value[];
} | {
    type: 'mapping';
    fields: Field[];
});
export interface Field {
    key: string;
    line: number;
    value: Value;
}
/** Plain data, with YAML's numbers, booleans and nulls except under the keys that `keepsText` names. */
export declare function toData(value: Value, keepsText?: RegExp, key?: string): unknown;
/** A text without its quotes, and anything else as it was typed. */
export declare const textOf: (value: Value) => string;

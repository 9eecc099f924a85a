interface Row {
    id?: unknown;
    config?: unknown;
    disabled?: unknown;
    insert?: unknown;
}
/** The `agents-rules` rows of a `cordis.patch.yml`, in order. */
export declare function readRows(path: string): Row[];
export {};

/** A checksum only has to notice accidents. Hooks load Node's module for hashes anyway, and commands are spared it. */
declare const CHECKSUMS: {
    hooks: (first: string | Uint8Array<ArrayBufferLike>, second: Uint8Array<ArrayBufferLike> | undefined) => string;
    commands(first: string | Uint8Array<ArrayBufferLike>, second: Uint8Array<ArrayBufferLike> | undefined): string;
};
export type Purpose = keyof typeof CHECKSUMS;
/** Loads the files of one folder, which may require each other. */
export declare class CompiledScripts {
    private readonly folder;
    private readonly store;
    private readonly purpose;
    private readonly loaded;
    /** `store` must be the user's own folder, since what it holds is run. Each `purpose` has code of its own there. */
    constructor(folder: string, store: string, purpose: Purpose);
    require(name: string): unknown;
    /**
     * To be called after the work: the first run of each kind adds the functions that it has called. Code for all
     * functions would be twice as large, and take twice as long to load.
     */
    keep(kind: string): void;
    private load;
}
export {};

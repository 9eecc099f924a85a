export interface CaseFlags {
    ignoreCase: boolean;
    unicode: boolean;
}
/** The characters that one atom of a pattern accepts. */
export interface CharSet {
    /** Every member, give or take letter case, if there are few enough to list. */
    readonly members: readonly number[] | undefined;
    /** The atom as a native pattern, for the questions that `has` would be slow to answer. */
    readonly source: string;
    readonly flags: CaseFlags;
    has(code: number): boolean;
}
export declare const flagsText: ({ ignoreCase, unicode }: CaseFlags) => string;
/** Asks the native engine about one character at a time, so case folding and `\p{…}` need no tables of ours. */
export declare class NativeSet implements CharSet {
    readonly members: readonly number[] | undefined;
    readonly source: string;
    readonly flags: CaseFlags;
    private native?;
    private ascii?;
    constructor(source: string, flags: CaseFlags, members?: readonly number[]);
    has(code: number): boolean;
    private ask;
}
export declare function singleSet(code: number, flags: CaseFlags): CharSet;
export declare const isLineBreak: (code: number) => boolean;
/** With both `i` and `u`, the long s and the kelvin sign are word characters too. */
export declare function isWordCharacter(code: number, folded: boolean): boolean;

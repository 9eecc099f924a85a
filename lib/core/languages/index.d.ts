/** Code around a fragment that makes it a whole file. */
export type Wrapper = [before: string, after: string];
export interface Language {
    /** As ast-grep knows it. */
    name: string;
    extensions: string[];
    /** Its package, where ast-grep does not bring it. An optional one is too large to install for everyone. */
    grammar?: {
        package: string;
        isOptional?: boolean;
    };
    /** Almost any text is valid in it, so a rule has to name its extension in a glob. */
    mustBeNamed?: boolean;
    /** What a file needs before its first statement. */
    opening?: string;
    /** How a pattern starts, where any text at all would be valid. */
    patternStart?: RegExp;
    /** ast-grep's own reading of a pattern goes wrong in this grammar, so the pattern is spelled out as a rule. */
    spellsOutPatterns?: boolean;
    /** What stands for `$` when the grammar does not allow it in a name. */
    expando: string;
    /** Endings that finish a pattern such as `class $A`, which ast-grep matches as a prefix. */
    completions: string[];
    /** For edits, tried in turn on a fragment that does not parse alone. */
    wrappers: Wrapper[];
    /** A fragment that matches is tried in the wrappers first, since alone it would parse as something else. */
    wrapsFirst?: RegExp;
    /** A second reading for patterns that the grammar takes for something else when they stand alone. */
    inContext?: {
        wrapper: Wrapper;
        selector: string;
    };
}
export declare const LANGUAGES: Language[];
export declare function languageOf(path: string): Language | undefined;

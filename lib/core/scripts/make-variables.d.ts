/** Replaces each outermost `$x`, `$(name)` and `${name}`. */
export declare function replaceReferences(text: string, by: (name: string, whole: string) => string): string;
export declare class Variables {
    /**
     * A simple variable is expanded when it is set. One from the command line or an `override` yields only to
     * `override`, except that a target's own value comes before an `override` for the whole file.
     */
    private readonly own;
    readonly spend: (cost: number) => void;
    private readonly outer?;
    constructor(spend: (cost: number) => void, outer?: Variables);
    get(name: string): ReturnType<typeof this.own.get>;
    expand(text: string, depth?: number): string;
    /** Says whether the line is an assignment. One that may not take effect sets an unknown text. */
    assign(line: string, from?: 'file' | 'conditional' | 'command'): boolean;
}
export declare const isAssignment: (line: string) => boolean;

/** What judging a call asks of a file system. Paths are as the call spells them. */
export interface Files {
    /** Where the path really leads, from the project root. The file need not exist. */
    realPath(spelled: string): Promise<string | undefined>;
}
/** The place in which calls are made. Without `files`, as in the engine, only a call's own words are judged. */
export declare class Workspace {
    readonly files: Files | undefined;
    private readonly root;
    private readonly cwd;
    constructor(root: string, cwd?: string, files?: Files);
    /** From the project root, without following links. */
    pathsAsSpelled(spelled: string | undefined): string[];
    /** As spelled and, if a link leads elsewhere, the real one. */
    pathsOf(spelled: string | undefined): Promise<string[]>;
}

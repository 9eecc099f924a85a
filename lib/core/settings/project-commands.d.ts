export interface ProjectFiles {
    /** From the root, with `/`. */
    paths: string[];
    /** The text of one of those. */
    textOf(name: string): string | undefined;
}
export type CommandPurpose = 'test' | 'lint';
/** The root's command before a package's. In one folder, a task runner's comes first, then the main language's. */
export declare function projectCommand({ paths, textOf }: ProjectFiles, purpose: CommandPurpose): {
    command: string;
    folder: string;
} | undefined;

export interface ProjectFacts {
    /** From the root, with `/`. */
    paths: string[];
    /** A file at the root, or nothing if it is not there. */
    textOf(name: string): string | undefined;
    /** The tools whose rule folders are there. */
    tools: string[];
}
export declare function recommendedSettings({ paths, textOf, tools }: ProjectFacts): string;

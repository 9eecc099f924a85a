export interface ProjectFacts {
    /** From the root, with `/`. */
    paths: string[];
    /** The text of one of those. */
    textOf(name: string): string | undefined;
    /** The tools whose rule folders are there. */
    tools: string[];
}
export declare function recommendedSettings({ paths, textOf, tools }: ProjectFacts): string;

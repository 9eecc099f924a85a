import { type ProjectFiles } from './project-commands.ts';
export interface ProjectFacts extends ProjectFiles {
    /** The tools whose rule folders are there. */
    tools: string[];
}
export declare function recommendedSettings({ tools, ...files }: ProjectFacts): string;

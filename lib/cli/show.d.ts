import { type ProjectOptions } from './project.ts';
export declare function show(options: ProjectOptions & {
    agent: string[];
}): Promise<void>;

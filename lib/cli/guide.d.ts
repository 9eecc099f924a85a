import { type ProjectOptions } from './project.ts';
export declare function guide(given: string | undefined, options: ProjectOptions): Promise<void>;

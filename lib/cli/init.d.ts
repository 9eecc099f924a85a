import { type ProjectOptions } from './project.ts';
export declare function init(options: ProjectOptions): Promise<void>;

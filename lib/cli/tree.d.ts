import { type ProjectOptions } from './project.ts';
export declare function tree(place: string, options: ProjectOptions): Promise<void>;

import { type ProjectOptions } from './project.ts';
export declare function list(options: ProjectOptions & {
    json?: boolean;
}): Promise<void>;

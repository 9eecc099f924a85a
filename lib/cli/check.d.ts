import { type ProjectOptions } from './project.ts';
export declare function check(options: ProjectOptions & {
    json?: boolean;
}): Promise<void>;

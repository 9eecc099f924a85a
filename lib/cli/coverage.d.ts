import { type ProjectOptions } from './project.ts';
export declare function coverage(named: string[], options: ProjectOptions & {
    json?: boolean;
}): Promise<void>;

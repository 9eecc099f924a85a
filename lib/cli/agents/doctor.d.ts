import { type ProjectOptions } from '../project.ts';
export declare function doctor(options: ProjectOptions & {
    json?: boolean;
}): Promise<void>;

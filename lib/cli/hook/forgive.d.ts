import { type ProjectOptions } from '../project.ts';
export declare function forgive(name: string | undefined, options: ProjectOptions): Promise<void>;

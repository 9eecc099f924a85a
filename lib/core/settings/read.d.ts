import type { FileTree } from '../events/files.ts';
import { type Problem } from '../problem.ts';
import { type Settings } from './schema.ts';
export declare function readSettings(port: FileTree, root: string, realRoot: string, problems: Problem[]): Promise<Settings>;

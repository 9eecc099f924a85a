import type { FileSystemPort } from '../discovery/port.ts';
import { type Problem } from '../problem.ts';
import { type Settings } from './schema.ts';
export declare function readSettings(port: FileSystemPort, root: string, realRoot: string, problems: Problem[]): Promise<Settings>;

import type { Report } from '../problem.ts';
import type { Settings } from './schema.ts';
export declare function parseSettings(fileText: string, report: Report): Settings;

import type { FileSystemPort } from '../discovery/port.ts';
import type { Word } from '../header/header.ts';
import { type Problem, type Report } from '../problem.ts';
import type { Action } from '../rules/rule.ts';
import { RuleSetting } from './schema.ts';
export interface Settings {
    sources: Word[];
    action?: Action;
    rules: {
        name: string;
        setting: RuleSetting;
        line: number;
    }[];
}
export declare const NO_SETTINGS: Settings;
export declare function parseSettings(text: string, report: Report): Settings;
export declare function readSettings(port: FileSystemPort, root: string, realRoot: string, problems: Problem[]): Promise<Settings>;

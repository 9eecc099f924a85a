/** A project's settings once they have been read. The validator is apart, as its package is slow to load. */
import type { Action, Claim } from '../rules/rule.ts';
import type { RuleSetting } from './validator.ts';
export declare const SETTINGS_FILE = ".agents/rules.yml";
export interface Settings {
    sources: string[];
    action?: Action;
    rules: {
        name: string;
        setting: RuleSetting;
        line: number;
    }[];
    /** For rules whose header the project cannot edit, such as the built-in ones. */
    enforces?: {
        name: string;
        claims: Claim[];
        line: number;
    }[];
}
export declare const NO_SETTINGS: Settings;

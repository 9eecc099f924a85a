import type { Rule } from '../../core/rules/rule.ts';
import type { ShownMatch } from '../../core/scan/samples.ts';
import type { Result } from '../../core/scan/verdicts.ts';
export interface RuleTotals {
    name: string;
    path: string;
    matches: number;
    files: number;
    ignored: number;
}
export interface ScanSummary {
    scannedFiles: number;
    matchedFiles: number;
    totalMatches: number;
    errors: number;
    warnings: number;
    unjudged: number;
    /** Matches that a comment excuses. */
    ignored: number;
    rules?: (RuleTotals & {
        samples: ShownMatch[];
    })[];
    skipped: {
        binary: number;
        large: number;
        unreadable: number;
    };
}
/** Output comes file by file, so that nothing has to be kept. */
export interface Format {
    opening?: string;
    file(path: string, results: Result[], isFirst: boolean): string;
    closing?(summary: ScanSummary): string;
}
declare const text: (cwd: string) => Format;
export declare const totalsOnly: () => Format;
declare const plainJson: (cwd: string) => Format;
declare function github(root: string): Format;
declare function sarif(root: string, rules: Rule[]): Format;
/** Each takes the folder that its paths are given from. */
export declare const FORMATS: {
    text: typeof text;
    json: typeof plainJson;
    sarif: typeof sarif;
    github: typeof github;
};
export {};

import type { Place } from '../../core/discovery/places.ts';
import type { Problem } from '../../core/problem.ts';
import type { Violation } from '../../core/judge/redact.ts';
import type { Rule } from '../../core/rules/rule.ts';
export type Result = Violation & {
    line: number;
    column: number;
    severity: Problem['severity'];
};
export interface Summary {
    scannedFiles: number;
    matchedFiles: number;
    totalMatches: number;
    errors: number;
    warnings: number;
    unjudged: number;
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
    closing?(summary: Summary): string;
}
declare const text: ({ cwd }: Place) => Format;
declare const plainJson: ({ cwd }: Place) => Format;
declare function github({ root }: Place): Format;
declare function sarif({ root }: Place, rules: Rule[]): Format;
export declare const FORMATS: {
    text: typeof text;
    json: typeof plainJson;
    sarif: typeof sarif;
    github: typeof github;
};
export {};

/** Judges a set of files, for `scan` and for each commit of a replay. */
import type { Event } from '../events/event.ts';
import { type Wants } from '../judge/judge.ts';
import { type Defaults } from '../judge/policy.ts';
import { type Violation } from '../judge/redact.ts';
import type { Rulebook } from '../judge/rulebook.ts';
import type { Problem } from '../problem.ts';
import type { EnforcedRule } from '../rules/rule.ts';
import type { Changes, Subject } from './changes.ts';
/** A match as a scan reports it. One that is about a whole file is at the file's start. */
export type Result = Violation & {
    line: number;
    column: number;
    severity: Problem['severity'];
};
export interface FileVerdict {
    path: string;
    wasRead: boolean;
    results: Result[];
    failures: Violation[];
}
export interface Judging {
    book: Rulebook;
    defaults: Defaults;
    wants?: Wants;
    /** What the subjects come from, unless they are whole files. */
    changes?: Changes;
    /** What each event is given. */
    context?: Pick<Event, 'exceptions' | 'branchesOf'>;
}
export declare function severityOf(rule: EnforcedRule, defaults: Defaults): Problem['severity'];
/** Files are reported in order, while later ones are matched and their syntax trees are built on other threads. */
export declare function judgeFiles(subjects: Iterable<Subject> | AsyncIterable<Subject>, { book, defaults, wants, changes, context }: Judging, report: (verdict: FileVerdict) => Promise<void> | void): Promise<void>;

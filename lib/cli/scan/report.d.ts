import { type Defaults } from '../../core/judge/policy.ts';
import { type Violation } from '../../core/judge/redact.ts';
import type { StreamRule } from '../../core/rules/rule.ts';
import type { Format, Summary } from './formats.ts';
interface Options {
    cwd: string;
    defaults: Defaults;
    maxWarnings?: number;
    /** The summary is to have totals by rule. */
    byRule?: boolean;
    /** The rules that no file can be judged by here. The user has been told why. */
    unjudgeable: ReadonlySet<StreamRule>;
}
/** Prints each file's violations in turn, keeps the totals, and sets the exit code. */
export declare class Report {
    readonly summary: Summary;
    private readonly totals;
    private readonly progress;
    private readonly format;
    private readonly options;
    private unwritten;
    constructor(format: Format, options: Options);
    open(): Promise<void>;
    complain(path: string, message: string): void;
    add(path: string, violations: Violation[], wasRead: boolean): Promise<void>;
    addIgnored(rule: Pick<StreamRule, 'name' | 'path'>): void;
    close(maxBytes: number): Promise<void>;
    flush(): Promise<void>;
    private totalsOf;
    private severityOf;
    private addUnjudged;
}
export {};

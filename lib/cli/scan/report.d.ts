import { type Defaults } from '../../core/judge/policy.ts';
import type { EnforcedRule } from '../../core/rules/rule.ts';
import { type FileVerdict } from '../../core/scan/verdicts.ts';
import type { Format, ScanSummary } from './formats.ts';
interface Options {
    cwd: string;
    defaults: Defaults;
    maxWarnings?: number;
    /** If given, the summary has totals by rule, each with so many samples. */
    samples?: number;
    /** The rules that no file can be judged by here. The user has been told why. */
    unjudgeable: ReadonlySet<EnforcedRule>;
}
/** Prints each file's violations in turn, keeps the totals, and sets the exit code. */
export declare class ScanReport {
    readonly summary: ScanSummary;
    private readonly totals;
    /** By a rule's path. */
    private readonly samplesByFile;
    private readonly progress;
    private readonly format;
    private readonly options;
    private unwritten;
    constructor(format: Format, options: Options);
    open(): Promise<void>;
    complain(path: string, message: string): void;
    add({ path, wasRead, results, failures }: FileVerdict): Promise<void>;
    addIgnored(rule: Pick<EnforcedRule, 'name' | 'path'>): void;
    close(maxBytes: number): Promise<void>;
    flush(): Promise<void>;
    private totalsOf;
    private addUnjudged;
}
export {};

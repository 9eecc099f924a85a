/** What rules would have hit in git's commits, each judged as `scan --changed` judges it against its first parent. */
import { type Text } from '../../messages/index.ts';
import type { AstParser } from '../conditions/ast/parser.ts';
import type { Config } from '../config.ts';
import { type Commit } from '../git/commits.ts';
import type { Repository } from '../git/repository.ts';
import { Rulebook } from '../judge/rulebook.ts';
import { type Problem } from '../problem.ts';
import type { Rule } from '../rules/rule.ts';
import { type ShownMatch, WORDS } from '../scan/samples.ts';
import { type Unshown } from '../scan/unjudged.ts';
type CommitSample = ShownMatch & {
    commit: string;
    date?: string;
    subject?: string;
};
export interface CommitHits extends Partial<Unshown> {
    name: string;
    path: string;
    /** Only an error fails a scan. */
    severity: Problem['severity'];
    /** The matches that a scan would report, and the commits that have one. */
    hits: number;
    commits: number;
    /** The commits on which the verdict is missing or incomplete, and the first reason for that besides `needs`. */
    unjudged: number;
    failure?: string;
    /** `failure` as data. */
    [WORDS]?: Text;
    samples: CommitSample[];
}
export interface CommitReplay {
    rules: CommitHits[];
    /** `failed` counts the commits with an error, and not those with only warnings. */
    summary: {
        commits: number;
        failed: number;
    };
    /** The commits that could not be read. They count nowhere else. */
    unread: {
        commit: string;
        reason: string;
        [WORDS]: Text;
    }[];
}
interface CommitOptions {
    /** The repository, opened at the project's root. */
    repository: Repository;
    /** All of the project's rules, which say what is secret. */
    book: Rulebook;
    parser: AstParser;
    config: Config;
    /** Whether a file is a rule file, by its path from the project's root. */
    isRuleFile(path: string): boolean;
    maxSamples?: number;
    /** Aborting ends the replay, which then gives what it found in the commits that it had finished. */
    signal?: AbortSignal;
    onProgress?(commits: number): void;
}
/** Judges each commit by the tried rules. In the result, the rule with the most hits comes first. */
export declare function replayCommits(tried: readonly Rule[], commits: readonly Commit[], options: CommitOptions): Promise<CommitReplay>;
export {};

import { type CommitReplay } from '../../core/history/commits.ts';
import type { Rule } from '../../core/rules/rule.ts';
import type { SessionRules } from '../../core/session-rules.ts';
import type { Project } from '../project.ts';
export interface GitOptions {
    commits?: number;
    since?: number;
    samples: number;
}
export declare function replayGit(rules: Rule[], { book, snapshot }: SessionRules, { place: { root }, config, platform }: Project, { commits: count, since, samples }: GitOptions): Promise<CommitReplay>;

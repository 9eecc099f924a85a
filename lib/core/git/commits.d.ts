/** The commits on the first-parent line, and what each of them changed. */
import { type Difference } from './differences.ts';
import type { Repository } from './repository.ts';
export interface Commit {
    id: string;
    /** The id of the commit's first parent. */
    parent?: string;
    time: number;
    subject: string;
}
/**
 * The latest commits, newest first. `isCutShort` says that the list ends early, because a shallow clone lacks the
 * parent of its oldest commit.
 */
export declare function recentCommits(repository: Repository, count: number, since?: number): Promise<{
    commits: Commit[];
    isCutShort: boolean;
}>;
export declare function differencesOfCommit(repository: Repository, commit: Commit): Promise<Difference[]>;

/** The commits on the first-parent line, and what each of them changed. */
import { type Difference } from './differences.ts';
import type { Repository } from './repository.ts';
export interface Commit {
    id: string;
    /** The first one. */
    parent?: string;
    time: number;
    subject: string;
}
/** The newest comes first. `isCutShort`: a shallow clone lacks the next one's parent, so what it changed is unknown. */
export declare function recentCommits(repository: Repository, count: number, since?: number): Promise<{
    commits: Commit[];
    isCutShort: boolean;
}>;
export declare function differencesOfCommit(repository: Repository, commit: Commit): Promise<Difference[]>;

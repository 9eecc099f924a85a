import { type Difference } from './differences.ts';
import type { Repository } from './repository.ts';
/** How the files changed when `HEAD` moved from one commit to another. */
export interface HeadMove {
    differences: Map<string, Difference>;
    /** The files of the commits that were made here on the way, each with the commit before the first of those. */
    committed: Map<string, string>;
    /** The commits that were made here on the way, and the commit that `HEAD` came to after them. */
    made: Set<string>;
}
/** The commit at which a new worktree began. Nothing if the worktree has no commit yet. */
export declare function firstHead(repository: Repository): Promise<string | undefined>;
export declare function headMove(repository: Repository, before: string | undefined, to: string | undefined, saysCommit: boolean): Promise<HeadMove>;

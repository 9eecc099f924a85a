import type { Repository } from './repository.ts';
/** What `git status` says. Paths are from the repository's `folder`. */
export interface GitStatus {
    /** The commit that `HEAD` is at. Absent before the first commit. */
    head?: string;
    /** The files that differ from `head`, tracked ones first, each with the id of its blob there. */
    dirty: Map<string, string | undefined>;
    /**
     * The ignored files, and the ignored folders with a `/` at the end. An untracked folder of installed packages
     * counts too.
     */
    ignored: Set<string>;
}
export declare function readGitStatus(repository: Repository, prefix: string): Promise<GitStatus>;
export declare function isIgnored({ ignored }: GitStatus, path: string): boolean;

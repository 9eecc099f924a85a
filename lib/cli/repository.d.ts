import { Repository, type StartGit } from '../core/git/repository.ts';
/** The project's repository, with its filters off, for a flag that cannot do without one. */
export declare function repositoryFor(flag: string, git: StartGit, root: string): Promise<Repository>;

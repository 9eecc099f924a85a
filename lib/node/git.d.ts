import { type StartGit } from '../core/git/repository.ts';
/** `timeout` is in milliseconds. */
export declare const gitWithin: (timeout?: number, variables?: object) => StartGit;
export declare const startGit: StartGit;
/** For a scan against another commit, since CI often runs one in a partial clone that lacks the old files. */
export declare const fetchingGit: StartGit;

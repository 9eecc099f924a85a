import type { StartGit } from '../core/git/repository.ts';
/** `timeout` is in milliseconds. */
export declare const gitWithin: (timeout?: number) => StartGit;
export declare const startGit: StartGit;

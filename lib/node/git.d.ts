import { type StartGit } from '../core/git/repository.ts';
/** `timeout` is in milliseconds. */
export declare const gitWithin: (timeout?: number, variables?: object) => StartGit;
export declare const startGit: StartGit;
export declare const offlineGit: StartGit;

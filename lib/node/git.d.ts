import type { StartGit } from '../core/git/repository.ts';
export declare const startGit: StartGit;

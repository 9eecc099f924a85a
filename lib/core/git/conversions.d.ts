/**
 * Git may convert a file as it checks it out, so a file that nobody has touched can differ from its blob. Git can
 * undo its own conversions. A filter is a program, which we never run.
 */
import { type Files } from '../events/files.ts';
import type { Repository } from './repository.ts';
/** How a file compares with a blob. It is `unsure` if only running the filter could tell. */
type Likeness = 'same' | 'unsure';
/**
 * Takes files in the work tree, each with the ids of some blobs, and gives those that are a converted checkout of
 * one of their blobs. Line ends are left to whoever compares the texts. The repository's filters must be off.
 */
export declare function convertedAmong(repository: Repository, files: Files, versions: Map<string, string[]>): Promise<Map<string, Likeness>>;
export {};

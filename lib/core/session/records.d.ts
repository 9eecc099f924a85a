import { type FileState } from '../events/files.ts';
import { type InTree, type Worktree } from '../git/worktrees.ts';
import type { Finding } from '../judge/finding.ts';
import type { FileChange } from '../work/file-change.ts';
import type { FileRecord, Watch, Work } from './state.ts';
export declare const recordOf: ({ files }: Work, file: InTree) => FileRecord | undefined;
export declare const recordsIn: ({ files }: Work, { name }: Worktree) => FileRecord[];
/** The file before the agent first changed it, or as the user last committed it. */
export declare const firstOf: ({ earlier, baselines }: FileRecord) => FileState;
/** Whether the agent made this version from the baseline. If so, every new match in the version is the agent's. */
export declare const isAgentsVersion: ({ versions, sinceBaseline }: FileRecord, state: FileState) => boolean;
/** Whether the agent had left this version by the time that the user forgave the rule. */
export declare function isForgiven({ forgiven }: Work, { versions }: FileRecord, state: FileState, rule: string): boolean;
export declare function addBaselines(record: FileRecord, states: FileState[]): void;
/**
 * Credits a call that wrote a file's same bytes again, as a line does that restores a file and then runs its
 * generator.
 */
export declare function noteRewrite(work: Work, key: string, watch: Watch): void;
/** Gives a file's record, and makes one if need be. `before` becomes the baseline unless the agent left the file so. */
export declare function recordAsFound(work: Work, { path, tree }: InTree, before: FileState): FileRecord;
export declare function addOwnLines(record: FileRecord, { ownLines }: FileRecord): void;
export declare function recordChanges(work: Work, changes: FileChange[], watch: Watch): Map<FileChange, FileRecord>;
/** The key, in `ownLines`, of a match that is about the whole file and so has no line. */
export declare const WHOLE_FILE = "file";
export declare const keysOfLines: ({ text }: FileState) => Set<string>;
export declare function keyOfMatch(finding: Finding): string;
export declare const hasOwnLines: ({ ownLines }: FileRecord, rule: string) => boolean;
/**
 * Updates which matching lines are the agent's. `standing` are the agent's matches after its change. A line that was
 * not in the file before the change, such as one in a stash, keeps its mark.
 */
export declare function noteOwnLines(record: FileRecord, { before }: FileChange, standing: Finding[]): void;

import { type Event } from '../events/event.ts';
import { type Difference } from '../git/differences.ts';
import { type Repository } from '../git/repository.ts';
/** One file to judge. */
export interface Subject {
    path: string;
    event: Event;
}
/** Its paths are absolute. A text is absent for a file that is binary or too large. */
export interface FileReader {
    maxBytes: number;
    isRuleFile(path: string): boolean;
    textOf(path: string, bytes: Uint8Array | undefined): string | undefined;
    textOnDisk?(path: string): string | undefined;
    /** Is told of a file whose text is not judged, since there is no telling what is new in it. */
    lacksOldText?(path: string): void;
}
export interface Changes {
    /** Opened at the project's root. */
    repository: Repository;
    /** Those of the whole project, in tree order. */
    differences: Difference[];
    reader: FileReader;
    /** The files and folders to judge. Default: the whole project. */
    targets?: string[];
    /** The files whose new version is the one in the work tree, and not git's blob. */
    onDisk?: ReadonlySet<string>;
    /** The other side of a merge that is under way. */
    merging?: string;
    /** Is told of each text that stays in memory until the last file has been read. It may throw. */
    onHeld?(text?: string): void;
}
export declare const isTarget: ({ targets }: Changes, path: string) => boolean;
/** Reads one file at a time. Only deleted files are held, and only if a new file may be one of them. */
export declare function changedFiles(changes: Changes): AsyncGenerator<Subject>;
/** The changes outside the targets too, since any of them can excuse a match or settle an obligation. */
export declare const allChangedFiles: (changes: Changes) => AsyncGenerator<Subject>;

import type { Event } from '../events/event.ts';
import type { Files, FileState } from '../events/files.ts';
import type { Head, Heads } from '../git/heads.ts';
import type { CallRuling } from './before.ts';
import type { Session } from './session.ts';
import type { CallOutcome, World } from './world.ts';
/** The branches as far as a recording or an example has shown them. */
export declare class KnownHeads implements Heads {
    private known;
    /** Records a worktree's branch. The longest path is kept first, since a worktree may lie inside another. */
    set(head: Head): this;
    at(folder: string): Promise<Head>;
}
/**
 * A world in which nothing really runs, for recordings and examples. A file that it has not been told of is taken
 * to be there, with a text that is unknown, unless a command is about to make that file.
 */
export declare class MemoryWorld implements World {
    readonly root: string;
    readonly today?: Files;
    readonly fragments: Event[];
    latestEdits: Event[];
    readonly heads: KnownHeads;
    /** The known files, by their paths from the root. */
    private readonly files;
    /** Each file as it was before its first change. */
    private readonly originals;
    private readonly list;
    private changes;
    /** With `takesGlobsAsNames`, a glob in a command stands for one file of that name. Otherwise it finds no file. */
    constructor(root: string, { takesGlobsAsNames, today }?: {
        takesGlobsAsNames?: boolean;
        today?: Files;
    });
    set(path: string, state: FileState): void;
    takeAsNew(path: string): void;
    filesIn(cwd: string): Files;
    /** Plays a call: applies its evident changes to the files in memory, whatever the ruling on the call was. */
    run(session: Session, ruling: CallRuling, outcome: CallOutcome, output?: string): Promise<void>;
    /** `git checkout FILE` and `git restore FILE` put a file back as it was first seen, or as it was last committed. */
    private followGit;
}

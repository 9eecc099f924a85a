import { type Event } from '../events/event.ts';
import type { Worktree } from '../git/worktrees.ts';
import type { Finding, Sift } from '../judge/finding.ts';
import type { Rulebook } from '../judge/rulebook.ts';
import type { RecordedChange } from './changes.ts';
import type { Context } from './context.ts';
import type { FileRecord } from './state.ts';
/**
 * Records the lines on which the agent has added a match. Only digests of the agent's versions are kept, so without
 * this record a line would stop being the agent's once the user edits the file.
 */
export declare function noteAddedMatches(book: Rulebook, { ownLines }: FileRecord, event: Event): Promise<void>;
/**
 * Gives a function that leaves out the harmless removals. `recorded` gives the session's earlier changes in the
 * worktree, and `output` has the changes that are being judged. Nothing is read until there is a removal.
 */
export declare function removalSifter(context: Context, book: Rulebook, tree: Worktree, recorded: () => Promise<RecordedChange[]>, output?: readonly Event[], foundEarlier?: () => Promise<Finding[]>): Sift;

import type { Worktree } from '../git/worktrees.ts';
import type { Finding } from '../judge/finding.ts';
import { type Violation } from '../judge/redact.ts';
import type { Rulebook } from '../judge/rulebook.ts';
import type { EnforcedRule } from '../rules/rule.ts';
import { type RecordedChange } from './changes.ts';
import type { Context } from './context.ts';
import type { FileRecord } from './state.ts';
/** Stands for git's index where a commit's name is expected. No commit can have this name. */
export declare const INDEX = ":";
/** Which files are judged, and by which rules. The default is all of them, as they are on disk. */
export interface Extent {
    tree?: Worktree;
    /** The version in git that is judged instead of the disk's: a commit's name, or `INDEX`. */
    source?: string;
    /** The reply that a turn ends with. A `removed` whose `before` does not name such a finish is left out. */
    lastReply?: string;
    countsRule?(rule: EnforcedRule): boolean;
    countsFile?(change: RecordedChange): boolean;
}
/** The matches in one file that are the agent's, moved ones included. */
export declare function agentsMatchesIn(context: Context, book: Rulebook, change: RecordedChange, { source, countsRule }?: Extent): Promise<Finding[]>;
/** The books of the agents that have changed a file, since a subagent may have rules of its own. */
export declare function booksFor({ rules }: Context, { versions }: FileRecord): Set<Rulebook>;
interface FileFindings {
    book: Rulebook;
    /** The change whose `after` is the version that was judged. */
    change: RecordedChange;
    findings: Finding[];
}
export declare function findingsByFile(context: Context, extent: Extent): Promise<FileFindings[]>;
/** Whether a finding counts against the agent. A question that no model has answered yet is taken for a yes. */
export declare const stands: (finding: Finding) => boolean;
export declare function standingMatches(context: Context, extent: Extent): Promise<Finding[]>;
/** A condition that cannot be judged, such as a question that the model fails to answer, holds up nothing. */
export declare function owedMatches(context: Context, extent: Extent): Promise<Violation[]>;
export {};

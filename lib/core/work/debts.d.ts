import { type FileState } from '../events/files.ts';
import type { Finding } from '../judge/finding.ts';
import type { Rulebook } from '../judge/rulebook.ts';
import type { StreamRule } from '../rules/rule.ts';
import { type FileChange, type Maker } from './file-change.ts';
export declare class Debt {
    readonly rule: StreamRule;
    /** A subagent has a book of its own. */
    readonly book: Rulebook;
    /** The change that brought the match. Its `before` is what the file is compared with from then on. */
    readonly change: FileChange;
    readonly call: Maker;
    isFromThisTurn: boolean;
    /** As last seen. */
    isPaid: boolean;
    /** The versions of the file that the agent has left, and the lines in them that were owed. */
    readonly ownVersions: Set<string>;
    private readonly ownLines;
    constructor({ rule, book, change, call }: Pick<Debt, 'rule' | 'book' | 'change' | 'call'>);
    /** In a version that git or the user has left, only the agent's own lines count. */
    findingsIn(after: FileState): Promise<Finding[]>;
}
export declare class Debts {
    private debts;
    get all(): readonly Debt[];
    add(debt: Debt): void;
    owes(rule: StreamRule, path: string | undefined): boolean;
    /** Takes note of a further change. Renaming a file pays nothing. */
    follow({ path, after, former }: FileChange): void;
    /** Drops the paid debts. They are kept to the turn's end so that a match that is stashed and popped stays the agent's. */
    closeTurn(): void;
    private find;
}

/** A match that was found on disk is owed until it is gone. Whether it still stands is asked of the judge each time. */
import type { Event } from '../events/event.ts';
import { type FileState } from '../events/files.ts';
import type { Finding } from '../judge/finding.ts';
import { type Violation } from '../judge/redact.ts';
import type { Rulebook } from '../judge/rulebook.ts';
import type { StreamRule } from '../rules/rule.ts';
import { type FileChange } from './file-change.ts';
export interface Debt {
    rule: StreamRule;
    /** A subagent has a book of its own. */
    book: Rulebook;
    /** The change that brought the match. Its `before` is what the file is compared with from then on. */
    change: FileChange;
    call: Pick<Event, 'tool' | 'madeBy'>;
    isFromThisTurn: boolean;
    /** As last seen. */
    isPaid: boolean;
}
export declare class Debts {
    private debts;
    get isEmpty(): boolean;
    add(debt: Omit<Debt, 'isFromThisTurn' | 'isPaid'>): void;
    owes(rule: StreamRule, path: string | undefined): boolean;
    /** Renaming a file pays nothing, and neither does a change that leaves the match. */
    follow({ path, former }: FileChange): void;
    /** What stands now, of the debts that `counts` picks. `answered` has a model answer a rule's question. */
    standing(stateOf: (path: string) => Promise<FileState>, counts: (debt: Debt) => boolean, answered: (book: Rulebook, findings: Finding[]) => Promise<Finding[]>): Promise<Violation[]>;
    /** Until now a paid debt was kept, or a stash and a pop would make its match git's doing. */
    closeTurn(): void;
    private find;
}

/**
 * Each pattern is matched from the start of one line, without its colour and without a task runner's prefix.
 * Lines are looked up by a pattern's first word, `\d` or symbol, so that part may not be optional or one of
 * several. A row's patterns are tried in the order below, and no line may fit two rows.
 */
export interface Runner {
    /** The commands that are this runner, as plain words. The first is its name. */
    commands: string[];
    /** A runner of `scripts` only says that a script failed, whatever the script ran. */
    checks: 'tests' | 'lint' | 'scripts';
    failed?: RegExp[];
    /** Says that no test ran. */
    empty?: RegExp[];
    /** Says that no test ran, ahead of a line that looks like a pass. That line then counts as empty too. */
    emptyAhead?: RegExp[];
    passed?: RegExp[];
    /**
     * For a runner that can print a pass and a failure on different lines, so that a filter may hide the failure:
     * the words, in their own letter case, that a `grep` can search for to keep the failure.
     */
    failureWords?: string;
    /**
     * For a summary whose first lines alone may show a failure: matches an output that still has those lines. Unlike
     * the other patterns, this one is looked for in the whole output.
     */
    summaryStart?: RegExp;
    /** It sums up each package by itself, so a summary of no tests may be one of several. */
    isInParts?: boolean;
}
export declare const RUNNERS: readonly Runner[];

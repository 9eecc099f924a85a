import type { StreamRule } from '../../core/rules/rule.ts';
/** One line that names those of `rules` that the scan cannot hold the files to, if there are any. */
export declare function unjudgedNote(rules: StreamRule[], isOnBranch: boolean, isComparison: boolean): string | undefined;

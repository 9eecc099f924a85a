import { type Text } from '../../messages/index.ts';
import type { Problem } from '../problem.ts';
import { type SessionRules } from '../session-rules.ts';
/** How many rules loaded, their size, and how many files had problems. */
export declare function blockSummary(all: SessionRules): Text;
export declare const summarizeBlock: (all: SessionRules) => string;
/** One line: how many problems there are, and the first few in full, errors first. */
export declare function summarizeProblems(problems: Problem[]): string;

import type { Report } from '../problem.ts';
/** The text of a rule file, or nothing if it is not a text file. */
export declare function decodeRuleFile(bytes: Uint8Array, report: Report): string | undefined;

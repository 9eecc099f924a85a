import { type Hit, type Unjudged } from '../match/finding.ts';
import type { Matcher } from '../match/matcher.ts';
export interface FileMatch {
    hit: Hit;
    line: number;
    column: number;
    endLine: number;
    /** The source line and a pointer. Nothing where a `redact` rule has matched on that line. */
    excerpt(): string[];
}
/** Every match in one file, in order. Rules with `when` are left out: no plugin is there to judge them. */
export declare function scanFile(matcher: Matcher, path: string, text: string): Promise<{
    matches: FileMatch[];
    unjudged: Unjudged[];
}>;

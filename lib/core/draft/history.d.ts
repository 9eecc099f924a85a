import { type Hit } from '../match/finding.ts';
import type { Matcher } from '../match/matcher.ts';
/** One thing that the model produced: the prose of a reply, or a call. */
export type Output = {
    text: string;
    thinking: string;
} | {
    tool: string;
    json: string;
};
export interface Catch {
    hit: Hit;
    file?: string;
}
/** The first hit in an output, judged as it would have been while it streamed. */
export declare function catchIn(matcher: Matcher, output: Output, cwd: string): Promise<Catch | undefined>;
/** The text that rules are matched against, under a line that says where it stood. */
export declare function transcriptOf(matcher: Matcher, output: Output): string;

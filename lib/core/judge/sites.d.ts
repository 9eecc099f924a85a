import { type Hit } from './finding.ts';
/** The letters before and after a match's start: those on the match's own lines, and those in the text around. */
export interface Site {
    lead: string;
    rest: string;
    before: string;
    after: string;
    /** The rest of the line has yet to stream. */
    isCutOff: boolean;
    barredFile?: string;
    block?: string;
}
/**
 * For a match that opens a test's block: the test's name, its title and the words of its body. These stay
 * the same when the test gets another receiver or other parameters. Words of one letter are left out, as a receiver's
 * name is often one.
 */
export declare function blockOf(hit: Hit): string | undefined;
export declare function siteOf(hit: Hit & Pick<Site, 'barredFile'>): Site;
/** The sites whose lines `others` lack. Each of `others` stands for one line. */
export declare function withoutLines<T extends Site>(sites: T[], others: Site[]): T[];
/** Uses up the site that is on the same line as `site`, or opens the same block, in the file at `path`, and says whether there was any. */
export declare function take(sites: Site[], site: Site, path?: string): boolean;

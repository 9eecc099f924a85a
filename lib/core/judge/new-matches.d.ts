import { type Hit } from './finding.ts';
/** What a formatter leaves alone. */
export declare const lettersOf: (text: string) => string;
/** With `mayMove` false, a match is old only in the place where it was. */
type NewAmong = (earlier: Hit[], later: Hit[], options?: {
    mayMove: boolean;
}) => Hit[];
/** Made once for a change, and asked about each rule's matches. The diff is made only if some match may be new. */
export declare function newMatchFinder(before: string, after: string): NewAmong;
export {};

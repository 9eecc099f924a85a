import { type Event } from '../events/event.ts';
import type { Sift } from '../judge/finding.ts';
import type { FileChange } from '../work/file-change.ts';
import type { Context } from './context.ts';
/** Whether a change has yet to happen and its call does not show the resulting text, as with `sed -i`. */
export declare const isBlindEdit: ({ type, effect, text, isOnDisk }: Event) => boolean;
/**
 * Gives a function that sifts the findings on `output`, which is a reply or a call. `made` are the output's changes
 * that are already on disk and recorded.
 */
export declare function offencesAmong(context: Context, output: readonly Event[], made?: FileChange[]): Sift;
/** As `offencesAmong`, and each match that is left names the file that it may have been copied from. */
export declare function sifter(context: Context, output: readonly Event[], made?: FileChange[]): Sift;

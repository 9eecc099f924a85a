import { type Event } from '../events/event.ts';
import type { Sift } from '../judge/finding.ts';
import type { FileChange } from '../work/file-change.ts';
import type { Context } from './context.ts';
/** A change that has yet to happen and whose words do not show its result, such as `sed -i`. */
export declare const isBlindEdit: ({ type, effect, text, isOnDisk }: Event) => boolean;
/** `output` is a reply or a call. `made` are those of its changes that are on disk and recorded already. */
export declare function sifter(context: Context, output: readonly Event[], made?: FileChange[]): Sift;

import type { Event } from '../events/event.ts';
import type { Recorded } from '../history/recorded.ts';
import { Rulebook } from '../judge/rulebook.ts';
import type { Platform } from '../platform.ts';
/** The events of each reply and call. A change has its file's old text, if the conversation has shown that. */
export declare function outputsOf(steps: Recorded[], root: string, { parser }: Platform): Promise<Event[][]>;
/** Each reply and call of a conversation as plain text, less what may hold a secret. */
export declare function transcriptsOf(steps: Recorded[], book: Rulebook, platform: Platform): Promise<string[]>;

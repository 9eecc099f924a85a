import type { Recorded } from '../history/recorded.ts';
import { Rulebook } from '../judge/rulebook.ts';
import type { Platform } from '../platform.ts';
/** Each reply and call of a conversation as plain text, less those that may hold a secret. */
export declare function transcriptsOf(steps: Recorded[], book: Rulebook, { parser }: Platform): Promise<string[]>;

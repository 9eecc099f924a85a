import type { Event } from '../events/event.ts';
import type { Rulebook } from '../judge/rulebook.ts';
import type { FileChange } from '../work/file-change.ts';
import type { FileRecord } from './state.ts';
export declare function noteAllowed(book: Rulebook, record: FileRecord, { after }: FileChange, event: Event): Promise<void>;

/** What the user is told of the agent's dealings with the rules themselves. */
import type { Event } from '../../../core/events/event.ts';
import type { FileChange } from '../../../core/work/file-change.ts';
import type { Enforcer } from '../stream/enforcer.ts';
export declare function tellOfRuleFile(enforcer: Enforcer, { path, before, after }: FileChange): Promise<void>;
export declare function tellOfExceptions(enforcer: Enforcer, change: Event): Promise<void>;

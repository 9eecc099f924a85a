import type { Violation } from '../../../core/judge/redact.ts';
import type { Enforcer } from '../stream/enforcer.ts';
/**
 * The model wants to finish, and `owed` is what its turn has left undone.
 * @returns the reason, if the turn is to end as failed.
 */
export declare function finish(enforcer: Enforcer, owed: Violation[]): string | undefined;

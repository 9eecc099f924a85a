import { type Violation } from '../../../core/judge/redact.ts';
import type { Debt } from '../../../core/work/debts.ts';
import type { Enforcer } from '../stream/enforcer.ts';
/** The matches that still stand, on disk or in what `stagedStateOf` gives. A model that fails to answer holds up nothing. */
export declare function standingDebts(enforcer: Enforcer, counts: (debt: Debt) => boolean, stagedStateOf?: Enforcer['stateOf']): Promise<Violation[]>;
/** What this turn has left undone or, for the whole session, all that is owed at any time. */
export declare function owedFor(enforcer: Enforcer, span: 'turn' | 'session'): Promise<Violation[]>;

import type { ConditionKind } from './kind.ts';
import { type WantedRun } from './wanted-run.ts';
/** `requireFirst`: one of these commands has to run once in the session, before a change or before a command. */
export declare const requireFirst: ConditionKind<WantedRun>;

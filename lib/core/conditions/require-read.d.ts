import type { ConditionKind } from './kind.ts';
import { type Partners } from './partners.ts';
/** `requireRead`: one of these files has to be in the model's context before a change, or before a command. */
export declare const requireRead: ConditionKind<Partners>;

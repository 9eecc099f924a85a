import type { ConditionKind } from './kind.ts';
import { type Partners } from './partners.ts';
/** `requireChange`: one of these files has to change too, before or after the others. */
export declare const requireChange: ConditionKind<Partners>;

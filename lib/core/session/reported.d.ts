import type { Notice } from '../render/notices.ts';
import type { EnforcedRule } from '../rules/rule.ts';
import type { Context } from './context.ts';
/** A digest of all that can release a debt which nobody has put right. Between two turns the user can do anything. */
export declare function termsOf(context: Context, rule: EnforcedRule): string;
export declare function noteDebts(context: Context, notice: Notice): void;

import type { Notice } from '../render/notices.ts';
import type { EnforcedRule } from '../rules/rule.ts';
import type { Context } from './context.ts';
/**
 * A digest of everything that can release a debt without a fix, such as an edited rule or the user's commit. The turn
 * is part of the digest, because the user can do anything between two turns.
 */
export declare function termsOf(context: Context, rule: EnforcedRule): string;
export declare function noteDebts(context: Context, notice: Notice): void;

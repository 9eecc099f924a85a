/** Tells when `/omfg` is about to make a rule twice. */
import type { Rule } from '../rules/rule.ts';
export declare const isSameComplaint: (one: string, other: string) => boolean;
export declare const hasSameEffect: (one: Rule, other: Rule) => boolean;

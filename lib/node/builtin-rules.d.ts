import type { Rule } from '../core/rules/rule.ts';
/** The files of rules/, which the build has parsed so that no session has to. */
export declare function builtinRules(): Rule[];

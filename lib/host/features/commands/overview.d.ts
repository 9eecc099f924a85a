import { type Rule } from '../../../core/rules/rule.ts';
import type { SessionRules } from '../../../core/session-rules.ts';
import { type Invocation } from './invocation.ts';
export declare const atMost: (lines: string[]) => string[];
/** `/rules`. The web app shows the first line without a click, so it sums up the rest. */
export declare function overview(invocation: Invocation): Promise<string[]>;
/** A global and a project rule may share a name. */
export declare function rulesNamed({ rules }: SessionRules, name: string): Rule[];
/** `/rules show NAME` */
export declare function show(invocation: Invocation): Promise<string[]>;

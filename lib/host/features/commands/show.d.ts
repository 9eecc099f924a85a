import type { ReportPart } from '../../../contract.ts';
import { type Rule } from '../../../core/rules/rule.ts';
import { type SessionRules } from '../../../core/session-rules.ts';
import { type Invocation } from './invocation.ts';
/**
 * The rules that a typed name means. A rule's path, or the last part of its name, will do. A global and a project
 * rule may share a name.
 */
export declare function rulesNamed({ rules: loaded, snapshot }: SessionRules, typed: string): Rule[];
/** `/rules show NAME` */
export declare function show(invocation: Invocation): Promise<ReportPart[]>;

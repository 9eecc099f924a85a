import type { AstParser } from '../conditions/ast/parser.ts';
import type { Condition, ConditionKind } from '../conditions/kind.ts';
import type { Header } from '../header/header.ts';
import type { Stream } from './rule.ts';
/** The stream half of a header, if it names any condition. */
export declare function readStream(header: Header, parser?: AstParser): Stream | undefined;
/** The conditions that can fire the rule: those with a role count if the header names no other. */
export declare const triggersOf: ({ conditions, hasTrigger }: Stream) => Condition[];
export declare const withRole: ({ conditions }: Stream, role: ConditionKind['role']) => Condition[];
/** In oh-my-pi, a glob among the patterns adds the changes to such files to the scope, and does not fire by itself. */
export declare function asInOmp(stream: Stream, namesScope: boolean): Stream;

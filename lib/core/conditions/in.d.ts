import type { Event } from '../events/event.ts';
import type { Header } from '../header/header.ts';
import { type Part } from '../languages/parts.ts';
import type { AstParser } from './ast/parser.ts';
import { type ConditionKind, type ConditionResult } from './kind.ts';
/** The parts of a file that a rule's `in` names. Gives nothing if the rule is about the whole file. */
export declare function readParts(header: Header, kinds: ConditionKind[]): Part[] | undefined;
/** Warns of the files that a rule's globs name, and whose parts cannot be told apart. */
export declare function checkGrammars(globs: string[], header: Header, parser: AstParser): void;
/**
 * Leaves out the matches in a changed file that start outside `parts`. White space does not count as a match's
 * start, so that `^\s*#` finds a comment. The file is parsed only if there is a match.
 */
export declare function inParts<T extends ConditionResult>(parser: AstParser, { type, paths, text, isFragment }: Event, parts: readonly Part[] | undefined, results: T[]): Promise<T[]>;

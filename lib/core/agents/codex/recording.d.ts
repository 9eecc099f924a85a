import type { AstParser } from '../../conditions/ast/parser.ts';
import { type SessionReader } from '../../history/recorded.ts';
export declare function codexReader(parser: AstParser): SessionReader;

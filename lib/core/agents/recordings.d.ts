import type { AstParser } from '../conditions/ast/parser.ts';
import type { Arguments } from '../tools/tool.ts';
import type { SessionReader } from '../history/recorded.ts';
/** The reader for a session that has this record, if the record shows whose it is. */
export declare function readerFor(record: Arguments, parser: AstParser): SessionReader | undefined;

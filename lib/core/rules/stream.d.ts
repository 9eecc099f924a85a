import { type AstCheck } from './conditions.ts';
import type { Header } from '../header/header.ts';
import { type Stream } from './rule.ts';
/** The stream half of a header, if it names any condition. */
export declare function readStream(header: Header, checkAst?: AstCheck): Stream | undefined;

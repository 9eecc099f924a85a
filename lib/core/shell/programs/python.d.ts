/** Python, and the tools that manage its environments. */
import { type Program } from '../command.ts';
export declare const PYTHON: Record<string, Program>;

/** JavaScript's package managers and runtimes. */
import { type Program } from '../command.ts';
/**
 * A package manager takes these words for its own commands, even if a script has the name. npm takes nearly all
 * words.
 */
export declare const OWN_WORDS: Record<string, string>;
export declare const JAVASCRIPT: Record<string, Program>;

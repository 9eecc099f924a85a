/** Programs that run another command. */
import { type Program } from '../command.ts';
export declare const WRAPPERS: Record<string, Program>;

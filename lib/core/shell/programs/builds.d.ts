/** Compilers, build tools and task runners. */
import type { Program } from '../command.ts';
export declare const BUILDS: Record<string, Program>;

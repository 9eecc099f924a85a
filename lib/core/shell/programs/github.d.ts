import type { Program } from '../command.ts';
export declare const GITHUB: Record<string, Program>;

import { type Program } from '../command.ts';
export declare const GIT: Record<string, Program>;

import { type Command } from './command.ts';
export type Syntax = 'bash' | 'plain';
/** Several parts ask about each call, so the latest answer is kept. It throws past `MAX_WRAPPERS`. */
export declare function commandsIn(line: string, syntax?: Syntax): Command[];

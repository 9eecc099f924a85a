import { type Command } from './command.ts';
/** The folder that a program takes its own paths from, as after `git -C sub`. */
export declare const workFolderOf: (command: Command) => string | undefined;
export type Syntax = 'bash' | 'plain';
/** Several parts ask about each call, so the latest answer is kept. It throws past `MAX_WRAPPERS`. */
export declare function commandsIn(line: string, syntax?: Syntax): Command[];

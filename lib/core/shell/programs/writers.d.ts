import { type Command, type FileEffect, type Program } from '../command.ts';
export declare const removals: ({ rest }: Command, isRecursive: boolean) => FileEffect[];
export declare function transfers(does: 'copy' | 'move', command: Command, isRecursive: boolean): FileEffect[];
export declare const WRITERS: Record<string, Program>;

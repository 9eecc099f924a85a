import { type Invocation } from './invocation.ts';
export declare const OMFG_USAGE = "[--global] COMPLAINT | undo";
export declare function omfgCommand(invocation: Invocation): Promise<string[]>;

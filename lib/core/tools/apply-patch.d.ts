import { type Act, type Tool } from './tool.ts';
/** Nothing if the text names no file. */
export declare function actsOfPatch(patch: string): Act[] | undefined;
export declare const applyPatch: Tool;

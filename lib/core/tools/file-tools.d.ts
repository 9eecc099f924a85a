import { type Tool } from './tool.ts';
export declare const write: Tool;
export declare const edit: Tool;
export declare const strReplaceEditor: Tool;
export declare const read: Tool;
export declare const grep: Tool;

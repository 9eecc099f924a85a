import { type Tool } from './tool.ts';
/** To load a skill of the project's is to read its file. */
export declare const skill: Tool;

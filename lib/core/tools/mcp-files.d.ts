import { type Tool } from './tool.ts';
export declare const mcpWrite: Tool;
export declare const mcpEdit: Tool;
export declare const mcpMove: Tool;
export declare const mcpRead: Tool;

import { type Tool } from './tool.ts';
export declare const writeTool: Tool;
/** No real tool has this name. It stands for whichever file tool a rule's scope names. */
export declare const ANY_FILE_TOOL = "file tool";
export declare const anyFileTool: Tool;
export declare const editTool: Tool;
export declare const strReplaceEditor: Tool;
export declare const readTool: Tool;
export declare const grep: Tool;

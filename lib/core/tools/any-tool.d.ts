import { type Act, type Tool } from './tool.ts';
/** Tools of which we know only the name: each string in a call is judged on its own. */
export declare const anyTool: (name: RegExp, spared?: Act['spared']) => Tool;

import { type Arguments, type Tool } from './tool.ts';
export declare const workdirOf: (args: Arguments) => string;
export declare const bash: Tool;
export declare const pwsh: Tool;
export declare const terminalSend: Tool;

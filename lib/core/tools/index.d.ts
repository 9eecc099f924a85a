import { type Act, type Tool } from './tool.ts';
export declare const toolNamed: (name: string) => Tool;
export declare const isKnownTool: (name: string) => boolean;
/** For a finished call. */
export declare const actsOf: (tool: string, args: unknown) => Act[];

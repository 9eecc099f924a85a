import { type Act, type Tool } from './tool.ts';
export declare const toolNamed: (name: string) => Tool;
export declare const isKnownTool: (name: string) => boolean;
/** The acts of a finished call. If its tool does not know the arguments' shape, each string is an act of its own. */
export declare const actsOf: (tool: string, args: unknown) => Act[];

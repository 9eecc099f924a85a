import { type Act, type Tool } from './tool.ts';
export declare const toolNamed: (name: string) => Tool;
/** For a finished call. */
export declare const actsOf: (tool: string, args: unknown) => Act[];

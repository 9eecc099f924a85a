import { type Act, type Arguments, type Tool } from './tool.ts';
/**
 * Every string in a value, in order. This is a loop and no recursion, since arguments can nest deeper than the stack.
 */
export declare function stringsIn(value: unknown): string[];
/** Tools of which we know only the name: each string in a call is judged on its own. */
export declare const anyTool: (name: RegExp, spared?: Act['spared']) => Tool;
/** For a file tool of someone else's: the strings that are no part of its change are judged as any tool's are. */
export declare function otherStrings(args: Arguments, path: string | undefined, changeKeys: RegExp): Act[];
export declare const readOnlyTool: (name: RegExp, spared?: Act['spared']) => Tool;

/** The fields without which an event cannot be judged. Each function throws the reason, which the user is told. */
import { type Arguments } from '../tools/tool.ts';
export declare function requiredText(payload: Arguments, key: string): string;
export declare const isJsonObject: (value: unknown) => boolean;
/** The tool's name and arguments, in an event that asks about a call. */
export declare function requiredCall(payload: Arguments): [name: string, input: Arguments];

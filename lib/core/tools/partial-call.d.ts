import { type ArgumentPart } from './arguments.ts';
import type { Act } from './tool.ts';
/** Where a string stands in a call's arguments: under a top-level key, directly or further down. */
export interface Slot {
    key: string;
    nested: boolean;
}
/** A call whose JSON is still streaming, and what it is known to do so far. */
export declare class PartialCall {
    readonly tool: string;
    json: string;
    /** Whether the JSON has closed. Some adapters say so only when the whole reply ends. */
    isComplete: boolean;
    /** The call's acts, as far as its finished top-level strings show them. Each further string makes a new list. */
    acts: readonly Act[];
    private readonly decoder;
    private readonly known;
    private open?;
    constructor(tool: string);
    push(piece: string): ArgumentPart[];
    /**
     * The act whose text is the string in this slot, if any. The tool is given a placeholder there, to see where it
     * ends up.
     */
    actAt({ key, nested }: Slot): Act | undefined;
}

import type { StreamChunk } from '@deepseek-ai/dsh-llm';
/** The next piece of one block of a reply. `tool` is the tool's name, for a call. */
export interface BlockPiece {
    index: number;
    source: 'text' | 'thinking' | 'tool';
    tool: string;
    piece: string;
    ends: boolean;
}
/** Evens out how adapters stream: a call's name may come late, and a block may come whole, with no deltas. */
export declare class Blocks {
    private readonly blocks;
    read(chunk: StreamChunk): BlockPiece | undefined;
}

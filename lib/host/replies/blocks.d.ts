import type { StreamChunk } from '@deepseek-ai/dsh-llm';
import type { Piece } from '../../core/session/reply.ts';
/** Evens out how adapters stream: a call's name may come late, and a block may come whole, with no deltas. */
export declare class Blocks {
    private readonly blocks;
    read(chunk: StreamChunk): Piece | undefined;
}

/**
 * Reads back what rules did from the messages that the model got, since a session may store nothing else of ours.
 * The server and the page both use this reader. `core/render/frames.ts` writes what it reads.
 */
import { type Frame } from './contract.ts';
/** `summary` is the line that was stored beside the message. Only frames of 0.2.0 need it. */
export declare function readFrames(message: string, summary?: string): Frame[];

import type { Part } from '../contract.ts';
export declare const storeReply: (commandId: string, parts: Part[]) => void;
/** `null` if the reply was never stored, or is lost or torn. */
export declare function storedReply(commandId: string): unknown;

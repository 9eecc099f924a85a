import type { ReportPart } from '../contract.ts';
export declare const storeReply: (commandId: string, parts: ReportPart[]) => void;
/** `null` if the reply was never stored, or is lost or torn. */
export declare function storedReply(commandId: string): unknown;

import { type Notice } from '../../core/render/notices.ts';
/** A denied call's result. The page draws the call's row from the frames, so a path rule's denial is framed too. */
export declare function resultOfDenial(cause: Notice, maxBytes: number): string;

export interface LeftOut {
    oversized: string[];
    /** The first `droppedCount` of these did not fit. Passing a count keeps the search for a fit linear. */
    candidates: string[];
    droppedCount: number;
}
/** The notes that end the block, with up to `room` bytes of names in each. */
export declare function renderNotes({ oversized, candidates, droppedCount }: LeftOut, room: number): string;

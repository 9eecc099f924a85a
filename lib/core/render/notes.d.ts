/**
 * The notes that end the block, with up to `room` bytes of names in each. The first `droppedCount` of the
 * `candidates` did not fit. Passing a count keeps the search for a fit linear.
 */
export declare function renderNotes(oversized: string[], candidates: string[], droppedCount: number, room: number): string;
